// Each protocol has a driver. It opens a two-player table and gives a function that makes the next
// move and resolves when both players have heard of it. All use the same bare WebSocket client.
const WebSocket = require("ws");

const MOST_BANKED = 6; // That is at most 90 points, so no game ends during a run.

const traffic = { bytes: 0 }; // This counts all that the players have been sent.

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return response.json();
}

/** Two seats, each with the latest step that it has heard of. */
class Table {
  seats = [0, 1].map(() => ({ step: -1, banked: 0 }));

  connect(number, url, headers, hear) {
    const seat = this.seats[number];
    seat.socket = new WebSocket(url.replace("http", "ws"), { headers, perMessageDeflate: false });
    seat.socket.on("close", () => {
      throw new Error("the server closed a socket");
    });
    seat.socket.on("message", (data) => {
      traffic.bytes += data.length;
      hear(seat, data.toString());
      if (this.seats.every((it) => it.step > this.after)) this.heard?.();
    });
    return seat.socket;
  }

  past(step) {
    this.after = step;
    return new Promise((resolve) => {
      this.heard = resolve;
    });
  }
}

/** Death by Cantaloupe, with random legal moves. */
async function fruitbowl(url, connect, message) {
  const wish = { game: "death-by-cantaloupe", seats: ["human", "human"] };
  const { id } = await post(`${url}/api/tables`, { ...wish, options: { turn_limit: 100000 } });
  const joins = [];
  for (const name of ["Ada", "Bo"])
    joins.push(await post(`${url}/api/tables/${id}/join`, { name }));
  const table = new Table();
  for (const { seat, token } of joins) connect(table, id, seat, token);
  await table.past(-1);
  return () => {
    const seat = table.seats.find((it) => it.legal.length);
    const moves = seat.legal.filter((it) => seat.banked < MOST_BANKED || !it.startsWith("bank"));
    const move = moves[Math.floor(Math.random() * moves.length)];
    seat.banked += move.startsWith("bank");
    seat.socket.send(JSON.stringify(message(seat.step, move)));
    return table.past(seat.step);
  };
}

function json(url) {
  const hear = (seat, text) => {
    const { error, step, legal } = JSON.parse(text);
    if (error) throw new Error(error.message);
    Object.assign(seat, { step, legal });
  };
  const connect = (table, id, seat, token) => {
    const socket = table.connect(seat, `${url}/api/tables/${id}/live`, {}, hear);
    socket.on("open", () => socket.send(JSON.stringify({ token })));
  };
  return fruitbowl(url, connect, (step, move) => ({ step, move }));
}

function pages(url) {
  const hear = (seat, text) => {
    const { refusal, at, legal } = JSON.parse(text);
    if (refusal) throw new Error(refusal);
    if (at) Object.assign(seat, { step: at.step, legal });
  };
  const connect = (table, id, seat, token) =>
    table.connect(seat, `${url}/t/${id}/live`, { Cookie: `fruitbowl-token=${token}` }, hear);
  return fruitbowl(url, connect, (step, value) => ({ do: "move", number: 1, step, value }));
}

/** boardgame.io's Socket.IO packets, written by hand so that its client costs no more than ours. */
async function boardgame(url) {
  const { matchID } = await post(`${url}/games/count/create`, { numPlayers: 2 });
  const table = new Table();
  const emit = (seat, ...packet) => seat.socket.send(`42/count,${JSON.stringify(packet)}`);
  const hear = (seat, text) => {
    if (text === "2") seat.socket.send("3");
    else if (text.startsWith("0")) seat.socket.send("40/count,");
    else if (text.startsWith("40")) emit(seat, "sync", matchID, seat.id, seat.credentials, 2);
    else {
      const [kind, , content] = JSON.parse(text.slice("42/count,".length));
      if (kind === "sync") seat.step = content.state._stateID;
      if (kind === "update") seat.step = content._stateID;
    }
  };
  for (const [number, seat] of table.seats.entries()) {
    seat.id = String(number);
    const player = { playerID: seat.id, playerName: `Player ${number}` };
    const joined = await post(`${url}/games/count/${matchID}/join`, player);
    seat.credentials = joined.playerCredentials;
  }
  for (const seat of [0, 1])
    table.connect(seat, `${url}/socket.io/?EIO=4&transport=websocket`, {}, hear);
  await table.past(-1);
  return () => {
    const { step } = table.seats[0];
    const seat = table.seats[step % 2];
    const payload = { type: "add", args: [], playerID: seat.id, credentials: seat.credentials };
    emit(seat, "update", { type: "MAKE_MOVE", payload }, step, matchID, seat.id);
    return table.past(step);
  };
}

module.exports = { drivers: { boardgame, json, pages }, traffic };
