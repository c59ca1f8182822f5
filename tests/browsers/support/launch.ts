import { WebDriver } from 'selenium-webdriver';
import BrowsingContext from 'selenium-webdriver/bidi/browsingContext.js';
import firefox from 'selenium-webdriver/firefox.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../../../scripts/programs.ts';
import { PHONE } from '../../e2e/support/browser.ts';

/** What Firefox would otherwise ask of the network by itself. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
};

async function launchFirefox({ proxy, env }) {
  const options = new firefox.Options()
    .setBinary(findProgram('firefox-esr'))
    .addArguments('--headless')
    .setProxy(proxy)
    .enableBidi();
  for (const [name, value] of Object.entries(QUIET_FIREFOX)) options.setPreference(name, value);
  options.setPreference('dom.w3c_touch_events.enabled', 1);
  const service = new firefox.ServiceBuilder(findProgram('geckodriver')).setEnvironment(env);
  const driver = firefox.Driver.createSession(options, service.build());
  // No window of Firefox is as narrow as a phone.
  const tab = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await tab.setViewport(PHONE.viewport.width, PHONE.viewport.height);
  return { driver, pointer: 'touch' };
}

async function launchWebKit({ proxy, env }) {
  const port = await findFreePort();
  const service = new DriverService(findProgram('WebKitWebDriver'), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    // With no graphics card it would paint through Mesa's software driver, which crashes at times.
    env: { ...env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  });
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, { proxy }, () => service.kill());
  await driver.manage().window().setRect({ width: 1280, height: 840 });
  // Its driver has no touch.
  return { driver, pointer: 'mouse' };
}

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

/**
 * @param home takes whatever the browser would write among the user's own files.
 * @param proxyHost gets every request that is not for loopback.
 */
export function launch(name, { home, proxyHost }) {
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  return LAUNCHERS[name]({
    env: { PATH, DISPLAY, XAUTHORITY, HOME: home, LANG: 'C.UTF-8' },
    proxy: {
      proxyType: 'manual',
      httpProxy: proxyHost,
      sslProxy: proxyHost,
      noProxy: ['127.0.0.1', 'localhost'],
    },
  });
}
