import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "./project.ts";
import { makeTemplate } from "./template.ts";

await writeFile(join(ROOT, "template.json"), `${JSON.stringify(await makeTemplate(), null, 2)}\n`);
