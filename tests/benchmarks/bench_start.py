"""From opening the link to Python's first answer, against stock Pyodide's boot."""

from statistics import median

from tests.benchmarks.browser import Worker, new_page, served
from tests.benchmarks.measure import report

FIRST_ANSWERS = {
    "walk": ("#/walk?from=d3&to=d5", "2 shortest paths"),
    "endgame": ("#/endgame", "Mate in 12"),
    "keypad": ("#/keypad?length=70", "sequences of 70 keys"),
}
WATCH = """window.answered = new Promise((resolve) => new MutationObserver(() => {
  const announced = document.querySelector("#announcer")?.textContent;
  if (announced?.includes(%r)) resolve(performance.now() / 1000);
}).observe(document, { childList: true, subtree: true }))"""
ROUNDS = 7

MANY_REQUESTS = """async (count) => {
  const upTo = (most) => 1 + Math.floor(Math.random() * most);
  const square = () => " abcdefgh"[upTo(8)] + upTo(8);
  let game = { fen: "a1 b2 c3" };
  for (let i = 0; i < count; i += 4) {
    await ask("walk.explore", { from: square(), to: square() });
    await ask("keypad.count", { length: String(upTo(500)) });
    const { result } = await ask("endgame.play", { ...game, side: "none", advance: true });
    await ask("endgame.heat", { fen: result.fen, man: "R" });
    game = result.over
      ? (await ask("endgame.exercise", { ending: "KRK", task: "any", role: "watch" })).result
      : { fen: game.fen, moves: result.moves.join() };
  }
}"""


def run(options):
    with served() as (site, chromium):

        def stock():
            with new_page(chromium) as page:
                page.goto(site.address + "stock.html")
                return page.evaluate("booted")

        def ours(address, answer):
            with new_page(chromium) as page:
                page.add_init_script(WATCH % answer)
                page.goto(site.address + address)
                return page.evaluate("answered")

        # They take turns, so that a busy moment slows all alike. The first round warms the server.
        rounds = [
            {"stock": stock(), **{view: ours(*case) for view, case in FIRST_ANSWERS.items()}}
            for _ in range(1 + ROUNDS)
        ][1:]
        times = {name: median(times[name] for times in rounds) for name in rounds[0]}
        report("stock Pyodide boots in a worker", times["stock"], "s")
        for view in FIRST_ANSWERS:
            report(f"first answer, {view}", times[view], "s")
            report("  against the stock boot", times[view] / times["stock"], "x", at_most=0.6)

        with new_page(chromium) as page:
            site.sent.clear()
            page.goto(site.address)
            page.wait_for_function("() => navigator.serviceWorker.controller")
            report(
                "a first visit downloads",
                sum(size for _, size in site.sent) / 1e6,
                "MB",
                at_most=5.8,
            )
            report(
                "  before the board is usable",
                dict(site.sent)["index.html"] / 1e3,
                "KB",
                at_most=150,
            )

        with new_page(chromium) as page:
            worker = Worker(page, site)
            page.evaluate(MANY_REQUESTS, 500)
            before = worker.heap_megabytes()
            page.evaluate(MANY_REQUESTS, 5000)
            report("heap after 500 requests", before, "MB")
            report("  growth over 5,000 more", worker.heap_megabytes() - before, "MB", at_most=0)
