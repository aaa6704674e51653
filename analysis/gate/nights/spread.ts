import { median } from '../../statistics.ts'
import { keepLast } from './spell.ts'

const MOST_NIGHTS = 20
/** How many nights' worth of weight the figure that is assumed has. */
const ASSUMED_NIGHTS = 1.5
/** A move counts as at most this many times the median one, so that a bad night or a step teaches little. */
const LARGEST_MOVE = 3

/** A series' standard deviation from night to night, learnt from its moves, which a step barely changes. */
export class Spread {
  readonly #moves: number[] = []

  add(move: number): void {
    keepLast(this.#moves, MOST_NIGHTS, Math.abs(move))
  }

  given(assumed: number): number {
    const moves = this.#moves
    // Among a few moves the median may be that of the bad night.
    const largest = LARGEST_MOVE * median(moves.length < 5 ? [...moves, assumed, assumed] : moves)
    const squares = moves.reduce((sum, move) => sum + Math.min(move, largest) ** 2 / 2, 0)
    return Math.sqrt((squares + ASSUMED_NIGHTS * assumed ** 2) / (moves.length + ASSUMED_NIGHTS))
  }
}
