import { isFile, which } from './shell.mjs';

const MAC_APPS = ['Chromium', 'Google Chrome'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

export function findChromium() {
  return (
    process.env.CHROMIUM || which('chromium', 'chromium-browser', 'google-chrome') || MAC_APPS.find(isFile)
  );
}

/** A headless browser that can reach this computer and nothing else. */
export async function launchChromium() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
}
