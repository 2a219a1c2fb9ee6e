import { mount as endgame } from "./endgame/view.js";
import { mount as keypad } from "./keypad/view.js";
import { startRouter } from "./router.js";
import { Solver } from "./solver/client.js";
import { mount as walk } from "./walk/view.js";

startRouter({ walk, endgame, keypad }, new Solver());
