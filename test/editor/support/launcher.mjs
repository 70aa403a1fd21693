#!/usr/bin/env node
// Takes the command line that @vscode/test-electron gives desktop VS Code, and runs those tests in code-server.
import { format, parseArgs } from 'node:util';
import { launchChromium } from '../../../scripts/lib/chromium.mjs';
import { addressOf, startCodeServer } from '../../../scripts/lib/code-server.mjs';
import { fail } from '../../../scripts/lib/shell.mjs';

const STARTUP_CHATTER = /connection token|Creating a socket|grace time|builtin extensions|Service Worker/;
const TIME_LIMIT_MINUTES = 8;
setTimeout(
  () => fail(`The editor tests hung for ${TIME_LIMIT_MINUTES} minutes.`),
  TIME_LIMIT_MINUTES * 60_000,
);

const { values, positionals } = parseArgs({ strict: false });
const { extensionDevelopmentPath, extensionTestsPath } = values;
const server = await startCodeServer({ profile: values['user-data-dir'] });
const browser = await launchChromium();
const page = await browser.newPage();

// The workbench reports a test run through these two functions, if the page has them.
await page.exposeFunction('codeAutomationLog', (_level, args) => {
  const message = format(...args);
  if (!STARTUP_CHATTER.test(message)) console.log(message);
});
await page.exposeFunction('codeAutomationExit', async (code) => {
  await browser.close();
  await server.stop();
  process.exit(code);
});
await page.goto(addressOf(server.origin, positionals[0], { extensionDevelopmentPath, extensionTestsPath }));
