// Plays at many tables: node crowd.js DRIVER URL TABLES SECONDS INTERVAL
// INTERVAL is the seconds between a table's moves; 0 is flat out. Prints a line when the clock
// starts and the results when it stops, then waits for its input to close.
const { setTimeout: sleep } = require("node:timers/promises");
const { drivers, traffic } = require("./drivers.js");

const [driver, url] = process.argv.slice(2);
const [tables, seconds, interval] = process.argv.slice(4).map(Number);
const WARM_UP = 3;

async function main() {
  const movers = [];
  const openTables = async (first) => {
    for (let n = first; n < tables; n += 10) movers.push(await drivers[driver](url));
  };
  await Promise.all(Array.from({ length: 10 }, (_, first) => openTables(first)));

  let waits = [];
  let running = true;
  const play = async (move) => {
    let due = performance.now() + Math.random() * interval * 1000;
    while (running) {
      if (interval && due > performance.now()) await sleep(due - performance.now());
      // A move that is late because the last one was slow counts from when it was due.
      const began = interval ? due : performance.now();
      await move();
      waits.push(performance.now() - began);
      due += interval * 1000;
    }
  };
  movers.forEach(play);

  await sleep(WARM_UP * 1000);
  console.log("started");
  waits = [];
  traffic.bytes = 0;
  const began = performance.now();
  await sleep(seconds * 1000);
  running = false;
  const rate = waits.length / ((performance.now() - began) / 1000);
  waits.sort((a, b) => a - b);
  const [p50, p99] = [0.5, 0.99].map((share) => waits[Math.floor(share * waits.length)]);
  const moves = waits.length;
  console.log(JSON.stringify({ moves, rate, p50, p99, bytes: traffic.bytes / moves }));
}

process.stdin.on("end", () => process.exit()).resume();
main();
