// Prints what benches/rollback.rs measures in a browser. Takes the folder of its page; scripts/bench builds that.
import { launch, serve } from "./browser.js";

const browser = await launch();
const server = await serve(process.argv[2]);
const page = await browser.newPage();
const report = page.waitForEvent("console", { predicate: (message) => message.type() === "log", timeout: 0 });
await page.goto(server.url, { waitUntil: "commit" });
console.log((await report).text());
server.stop();
await browser.close();
