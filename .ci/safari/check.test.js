import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

test("the check finds each planted fault, and nothing else", () => {
  const cwd = join(import.meta.dirname, "planted");
  const planted = readdirSync(cwd).flatMap((file) =>
    readFileSync(join(cwd, file), "utf8")
      .split("\n")
      .flatMap((line, n) => {
        const fault = line.match(/lacks [^*>]*[\w)]/);
        return fault ? [`${file}:${n + 1}: Safari 15.6 ${fault}`] : [];
      }),
  );
  const ran = spawnSync(process.execPath, ["../check.js", ".", "tsconfig.json"], { cwd });
  assert.deepEqual(String(ran.stdout).trim().split("\n").sort(), planted.sort());
  assert.equal(ran.status, 1);
});
