/** A metric with one sample in each sandbox. */
export const metric = (values, rest = {}) => ({
  ...{ id: 'm.x', unit: 'ms', better: 'lower', workload: {}, attempts: values.length, failures: 0 },
  sandboxes: values.map((value, index) => ({ id: `s${index}`, samples: [value].flat() })),
  ...rest,
})

export const provider = (metrics, rest = {}) => ({
  ...{ id: 'p', source: 'live', teardown: { created: 0, confirmed: 0, leaked: [], unverified: [] }, gaps: [] },
  metrics,
  ...rest,
})

export const runOf = (providers, rest = {}) => ({
  schemaVersion: 1,
  runId: 'r',
  status: 'complete',
  selection: {},
  providers,
  ...rest,
})

/** A run of one provider with one metric. */
export const simple = (values, rest, providerRest) => runOf([provider([metric(values, rest)], providerRest)])

/** Seeded standard normal draws. */
export function normals(seed) {
  // Any whole number will do: a state of 0 would never move.
  let state = (Math.abs(seed) % 2_147_483_646) + 1
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())
}

export const dateOf = (day) => new Date(Date.UTC(2026, 0, 1 + day, 4)).toISOString()

/** The run of one day, from 0. */
export const nightOf = (day, providers, rest) => runOf(providers, { runId: `n${day}`, startedAt: dateOf(day), ...rest })

/** Ten sandboxes within 5% of a level. */
export const around = (level, count = 10) =>
  Array.from({ length: count }, (_, index) => level * (0.95 + (index % 11) / 100))

/** A night for each level, with a little weather. `shape` makes the metrics of a night from its level and its day. */
export function nightsAt(levels, shape = (level) => [metric(around(level))]) {
  return levels.map((level, day) => nightOf(day, [provider(shape(level * (1 + 0.02 * Math.sin(2.4 * day)), day))]))
}

export const repeat = (count, level) => Array(count).fill(level)
