import type { WanServer } from '../wan-servers.ts'
import { ptsXml, type XmlTree } from './config.ts'

/** A profile's files, by name. */
export type Files = Record<string, string>

interface Definition {
  title: string
  type: string
  scale: string
  settings?: XmlTree
}

/** The files that describe a profile whose script `trial` logs the line `Result: N`. */
function describe({ title, type, scale, settings }: Definition): Files {
  return {
    'test-definition.xml': ptsXml({
      TestInformation: {
        Title: title,
        Description: title,
        ResultScale: scale,
        Proportion: 'HIB',
        Executable: 'trial',
        TimesToRun: 2,
      },
      TestProfile: {
        Version: '1.0.0',
        SupportedPlatforms: 'Linux',
        SoftwareType: 'Benchmark',
        TestType: type,
        License: 'Free',
        Status: 'Verified',
        Maintainer: 'vitest-sandbox-bench',
      },
      ...(settings && { TestSettings: settings }),
    }),
    'results-definition.xml': ptsXml({
      ResultsParser: { OutputTemplate: 'Result: #_RESULT_#', LineHint: 'Result:' },
    }),
  }
}

const saved = (name: string, content: string): string => `cat > ${name} <<'END'\n${content}\nEND\n`

const installer = (trial: string, extra = ''): string =>
  `#!/bin/sh\n${extra}${saved('trial', `#!/bin/sh\n${trial}\necho $? > ~/test-exit-status`)}chmod +x trial\necho $? > ~/install-exit-status\n`

export const HARDLINK_COMMAND = 'stress-ng --link 1 --metrics-brief --no-rand-seed -t 30'

/** The fifth number after `link` is bogo ops a second of real time. The tag ahead of it differs between versions. */
const HARDLINK_TRIAL = `${HARDLINK_COMMAND} > "$LOG_FILE" 2>&1 &&
rate=$(awk '{ for (i = 1; i < NF; i++) if ($i == "link" && $(i + 1) ~ /^[1-9][0-9]*$/ && NF >= i + 5) { print $(i + 5); exit } }' "$LOG_FILE") &&
[ -n "$rate" ] && echo "Result: $rate" >> "$LOG_FILE"`

export function hardlinkProfile(): Files {
  return {
    ...describe({ title: 'Hardlink Throughput', type: 'Disk', scale: 'bogo ops/s' }),
    'install.sh': installer(HARDLINK_TRIAL),
  }
}

export const WAN_ARGUMENTS = '-t 10 -P 8 --connect-timeout 3000 -J'

/** In PHP, which PTS needs anyway. It adds the direction and the server of each good trial to `used`. */
const WAN_TRIAL = String.raw`<?php
function connect_seconds($server) {
  $host = strpos($server['host'], ':') === false ? $server['host'] : '[' . $server['host'] . ']';
  $best = 3;
  for ($try = 0; $try < 2; $try++) {
    $start = microtime(true);
    $socket = @fsockopen($host, $server['firstPort'], $code, $message, 3);
    if ($socket) { $best = min($best, microtime(true) - $start); fclose($socket); }
  }
  return $best;
}

$direction = $argv[1];
$servers = json_decode(file_get_contents('servers.json'), true);
if (!isset($servers[0]['seconds'])) {
  foreach ($servers as $index => $server) $servers[$index]['seconds'] = connect_seconds($server);
  usort($servers, function ($a, $b) { return [$a['backup'], $a['seconds']] <=> [$b['backup'], $b['seconds']]; });
  file_put_contents('servers.json', json_encode($servers));
}

$attempts = 0;
do {
  $busy = false;
  foreach ($servers as $index => $server) {
    for ($port = $server['firstPort']; $port <= $server['lastPort']; $port++) {
      if (++$attempts > 40) exit(1);
      $command = 'timeout 45 iperf3 -c ' . escapeshellarg($server['host']) . " -p $port ${WAN_ARGUMENTS}";
      $report = json_decode((string) shell_exec($command . ($direction == 'download' ? ' -R' : '')), true);
      $rate = $report['end']['sum_received']['bits_per_second'] ?? 0;
      if (!isset($report['error']) && $rate > 0) {
        if (!is_file('used')) {
          array_unshift($servers, array_splice($servers, $index, 1)[0]);
          file_put_contents('servers.json', json_encode($servers));
        }
        file_put_contents('used', "$direction $server[host]:$port\n", FILE_APPEND);
        printf("Result: %.3f\n", $rate / 1e6);
        exit(0);
      }
      $error = $report['error'] ?? 'no report';
      echo "error: $server[host]:$port: $error\n";
      if (strpos($error, 'busy') !== false) { $busy = true; sleep(rand(1, 3)); }
    }
  }
} while ($busy);
exit(1);`

export function wanProfile(servers: WanServer[]): Files {
  const Entry = ['Download', 'Upload'].map((Name) => ({ Name, Value: Name.toLowerCase() }))
  return {
    ...describe({
      title: 'iperf3 WAN Throughput',
      type: 'Network',
      scale: 'Mbits/sec',
      settings: { Option: { DisplayName: 'Direction', Identifier: 'direction', Menu: { Entry } } },
    }),
    'install.sh': installer(
      'php wan.php "$1" > "$LOG_FILE" 2>&1',
      saved('wan.php', WAN_TRIAL) + saved('servers.json', JSON.stringify(servers)),
    ),
  }
}
