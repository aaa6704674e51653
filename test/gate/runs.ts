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
