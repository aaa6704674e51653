const escapeXml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

export interface XmlTree {
  [name: string]: string | number | XmlTree | XmlTree[]
}

function elements(tree: XmlTree): string {
  const one = (name: string, value: string | number | XmlTree): string =>
    `<${name}>${typeof value === 'object' ? `\n${elements(value)}` : escapeXml(String(value))}</${name}>\n`
  return Object.entries(tree)
    .flatMap(([name, values]) => [values].flat().map((value) => one(name, value)))
    .join('')
}

/** A document in PTS's dialect, which has one root and no attributes. */
export function ptsXml(tree: XmlTree): string {
  return `<?xml version="1.0"?>\n${elements({ PhoronixTestSuite: tree })}`
}

/** Settings for an unattended run that reports and uploads nothing, and keeps its files in `home`. */
export function configXml(home: string): string {
  return ptsXml({
    Options: {
      OpenBenchmarking: {
        AnonymousUsageReporting: 'FALSE',
        AlwaysUploadSystemLogs: 'FALSE',
        AllowResultUploadsToOpenBenchmarking: 'FALSE',
      },
      General: { ColoredConsole: 'FALSE' },
      Installation: { SearchMediaForCache: 'FALSE', EnvironmentDirectory: `${home}/installed-tests/` },
      Testing: {
        SaveSystemLogs: 'FALSE',
        SaveTestLogs: 'TRUE',
        ResultsDirectory: `${home}/test-results/`,
        AlwaysUploadResultsToOpenBenchmarking: 'FALSE',
      },
      TestResultValidation: { DynamicRunCount: 'TRUE', StandardDeviationThreshold: 2.5, DropNoisyResults: 'FALSE' },
      BatchMode: {
        SaveResults: 'TRUE',
        OpenBrowser: 'FALSE',
        UploadResults: 'FALSE',
        PromptForTestIdentifier: 'FALSE',
        PromptForTestDescription: 'FALSE',
        PromptSaveName: 'FALSE',
        RunAllTestCombinations: 'FALSE',
        Configured: 'TRUE',
      },
      // PTS's own downloads ignore a proxy's URL and check no certificate, so its files are put in place for it.
      Networking: { NoInternetCommunication: 'TRUE' },
    },
  })
}
