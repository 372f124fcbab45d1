version: 1
id: python/browser-driver
kind: environment
title: the browser or its driver is missing, or their versions differ
confidence: likely
proven:
  - { not: { text: 'Unable to obtain driver' } }
patterns:
  - 'This version of (?:ChromeDriver only supports Chrome|Microsoft Edge WebDriver only supports Microsoft Edge) version (?P<wanted>\d+)'
  - '''(?:chrome|gecko|msedge)driver(?:\.exe)?'' executable needs to be in PATH'
  - 'cannot find Chrome binary|Unable to obtain driver for \w'
  - 'Host system is missing dependencies to run browsers'
  - 'Could not find (?:Chrome|Chromium) \((?:ver|rev)\. '
  - 'Chromium distribution ''[\w-]+'' is not found at'
cause:
  - The driver is for version {{wanted}} of the browser, and another one is installed. Browsers update themselves, and a downloaded driver does not.
  - Browser automation needs a browser, its system libraries and sometimes a driver. The package alone brings none of them.
fix:
  - when: { text: 'needs to be in PATH' }
    text: Run `python -m pip install --upgrade selenium`. Selenium 4.6 and later fetch the driver themselves.
  - when: { text: 'missing dependencies' }
    text: Run `playwright install-deps` as root, through `npx` in a Node.js project.
  - when: { text: '\((?:ver|rev)\. ' }
    text: Run `npx puppeteer browsers install chrome` as the user that runs the program.
  - when: { text: 'Chromium distribution|Chrome binary' }
    text: Install that browser, or set the path of one that you have.
  - Update the browser, and remove the old driver from `PATH` and from the project. Selenium 4.6 and later then fetch the one that fits.
projectBugIf: we ship or pin that driver
source: https://github.com/bonigarcia/webdrivermanager/issues/478
examples:
  match:
    - log: 'selenium.common.exceptions.SessionNotCreatedException: Message: session not created: This version of ChromeDriver only supports Chrome version 114'
      says: version 114
    - log: 'Error: Could not find Chrome (ver. 131.0.6778.204). This can occur if either'
      says: npx puppeteer
    - log: 'selenium.common.exceptions.WebDriverException: Message: ''chromedriver'' executable needs to be in PATH.'
      says: '--upgrade selenium'
  miss:
    - 'selenium.common.exceptions.NoSuchElementException: Message: no such element'
