// boardgame.io serving a trivial two-player game: node boardgame.js PORT [FOLDER]
const { FlatFile, Server } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);
const count = {
  name: "count",
  setup: () => ({ total: 0 }),
  moves: {
    add: ({ G }) => {
      G.total += 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};
const server = Server({ games: [count], origins: [], db: dir ? new FlatFile({ dir }) : undefined });
const listen = server.app.listen.bind(server.app);
server.app.listen = (_, ready) => listen(Number(port), "127.0.0.1", ready); // It has no host option.
server.run(Number(port));
