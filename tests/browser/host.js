// A static host as real ones are: any number of sites under any paths, an HTTP cache that keeps
// every file for ten minutes, and deployments that delete what was there.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import sirv from "sirv";

/** Builds dist/ again in `folder`, with each script adding `version` to the global `versions`. */
function restamp(folder, version) {
  const build = fs.readdirSync("dist").find((name) => name.startsWith("build-"));
  fs.cpSync(join("dist", build), folder, { recursive: true });
  const page = fs.readFileSync("dist/index.html", "utf8");
  fs.writeFileSync(join(folder, "index.html"), page.replaceAll(`${build}/`, ""));
  for (const script of fs.globSync(`${folder}/**/*.js`)) {
    fs.appendFileSync(script, `\n;(globalThis.versions ??= new Set()).add(${version});`);
  }
  const env = { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: resolve("www") };
  execFileSync("sh", ["scripts/stamp.sh"], { env });
}

export async function startHost() {
  const root = fs.mkdtempSync(join(tmpdir(), "gridlapse-host-"));
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    if (host.drops(request.url)) return request.destroy();
    response.setHeader("Cache-Control", "max-age=600");
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const host = {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Whether the connection is lost on a request for this path. */
    drops: (_path) => false,
    /** Puts a numbered version of the site at `path`, and returns its address. */
    deploy(path, version) {
      const folder = join(root, path);
      fs.rmSync(folder, { recursive: true, force: true });
      restamp(folder, version);
      return `${host.origin}/${path}/`;
    },
    /** Copies a file or a folder to `path`. */
    upload: (from, path) => fs.cpSync(from, join(root, path), { recursive: true }),
    /** Puts a page at `path`, and returns its address. */
    write(path, html) {
      fs.writeFileSync(join(root, path), `<!doctype html>${html}`);
      return `${host.origin}/${path}`;
    },
    close() {
      server.close().closeAllConnections();
      fs.rmSync(root, { recursive: true });
    },
  };
  return host;
}
