// All that the page takes from the library, so that the build can leave out the rest.
export { axisX, barX, dot, dotX, gridX, line, plot, ruleX, ruleY, text } from '@observablehq/plot'
