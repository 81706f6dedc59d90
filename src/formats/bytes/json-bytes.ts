import { remembered } from '@/core/data/remembered'
import { jsonWriter } from './json-writer'

const GROWTH = 1.25
/** In UTF-8, for each of a string's code units. */
const MOST_BYTES_A_LETTER = 3
const encoder = new TextEncoder()

/** Many records as UTF-8. As one text they would take four times the memory, and what they share is encoded once. */
export class JsonBytes {
  length = 0
  private buffer: Uint8Array
  private readonly encoded = remembered((part: string) => encoder.encode(part))
  private readonly write = jsonWriter((before, part) => {
    const shared = this.encoded(part)
    this.addText(before)
    this.roomFor(shared.length).set(shared)
    this.length += shared.length
  })

  constructor(expected = 0) {
    this.buffer = new Uint8Array(Math.ceil(expected * GROWTH))
  }

  private roomFor(more: number): Uint8Array {
    const { buffer, length } = this
    if (length + more > buffer.length) {
      this.buffer = new Uint8Array(Math.ceil((length + more) * GROWTH))
      this.buffer.set(buffer.subarray(0, length))
    }
    return this.buffer.subarray(length)
  }

  addText(text: string): void {
    this.length += encoder.encodeInto(text, this.roomFor(text.length * MOST_BYTES_A_LETTER)).written
  }

  add(value: unknown, after = ''): void {
    this.addText(this.write(value) + after)
  }

  /** What is added next writes over them. */
  take(): Uint8Array {
    const { length } = this
    this.length = 0
    return this.buffer.subarray(0, length)
  }
}
