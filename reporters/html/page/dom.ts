/** The part of the DOM that the page uses. TypeScript's own `dom` library would put its globals in all the Node code. */

export interface Element {
  className: string
  ariaHidden: string | null
  tabIndex: number
  scrollLeft: number
  scrollWidth: number
  readonly textContent: string
  readonly isConnected: boolean
  readonly dataset: Record<string, string | undefined>
  append(...children: (Element | string)[]): void
  replaceChildren(...children: (Element | string)[]): void
  remove(): void
  setAttribute(name: string, value: string): void
  querySelector(selector: string): Element | null
  scrollIntoView(): void
  focus(options: { preventScroll: boolean }): void
  addEventListener(
    type: string,
    listener: (event: { preventDefault(): void }) => void,
    options?: { once: boolean },
  ): void
}

export interface Link extends Element {
  readonly hash: string
}

export interface Select extends Element {
  value: string
}

export interface Input extends Select {
  checked: boolean
}

export interface Document {
  createElement(tag: string): Element
  getElementById(id: string): Element | null
  querySelectorAll<Found extends Element>(selector: string): Iterable<Found>
}

export interface Window {
  readonly location: { readonly hash: string }
  readonly history: { replaceState(state: null, unused: string, url: string): void }
  addEventListener(type: string, listener: () => void): void
  ResizeObserver: new (
    callback: (entries: { target: Element; contentRect: { width: number } }[]) => void,
  ) => { observe(target: Element): void; unobserve(target: Element): void }
}
