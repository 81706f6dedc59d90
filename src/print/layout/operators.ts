/** Enough for most pages. */
const FIRST_ROOM = 65_536
/** The longest that a number gets, with its sign, its point and its space. */
const NUMBER_ROOM = 16
const [SPACE, MINUS, POINT, ZERO] = [0x20, 0x2d, 0x2e, 0x30]

/** What a page draws, written straight to bytes: joining strings and encoding them is slower. */
export class Operators {
  private buffer = new Uint8Array()
  private length = 0

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length)
  }

  /** ASCII, with any space that must follow it. */
  write(text: string): this {
    const buffer = this.withRoom(text.length)
    const start = this.length
    for (let index = 0; index < text.length; index++) buffer[start + index] = text.charCodeAt(index)
    this.length += text.length
    return this
  }

  /** To two decimals, and followed by a space. */
  number(value: number): this {
    const buffer = this.withRoom(NUMBER_ROOM)
    let end = this.length
    const signed = Math.round(value * 100) | 0
    if (signed < 0) buffer[end++] = MINUS
    const hundredths = Math.abs(signed)
    const whole = Math.trunc(hundredths / 100)
    const decimals = hundredths % 100
    let unit = 1
    while (unit * 10 <= whole) unit *= 10
    for (; unit >= 1; unit = Math.trunc(unit / 10)) buffer[end++] = ZERO + (Math.trunc(whole / unit) % 10)
    if (decimals > 0) {
      buffer[end++] = POINT
      buffer[end++] = ZERO + Math.trunc(decimals / 10)
      if (decimals % 10 > 0) buffer[end++] = ZERO + (decimals % 10)
    }
    buffer[end++] = SPACE
    this.length = end
    return this
  }

  private withRoom(more: number): Uint8Array {
    if (this.length + more > this.buffer.length) {
      const larger = new Uint8Array(Math.max(FIRST_ROOM, 2 * (this.length + more)))
      larger.set(this.buffer)
      this.buffer = larger
    }
    return this.buffer
  }
}
