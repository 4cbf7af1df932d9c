// A plain file server for the tests: `node server.js FOLDER PORT`.

import { createServer } from "node:http";
import sirv from "sirv";

const [folder, port] = process.argv.slice(2);
createServer(sirv(folder, { dev: true })).listen(Number(port), "127.0.0.1");
