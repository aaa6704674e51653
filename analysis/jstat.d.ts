declare module 'jstat' {
  const jStat: {
    studentt: { cdf(x: number, df: number): number; inv(p: number, df: number): number }
    ibeta(x: number, a: number, b: number): number
    combinationln(n: number, k: number): number
  }
  export default jStat
}
