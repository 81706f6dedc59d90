import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { FileTicket } from '@/host/bridge'
import { nodeDisk } from '@/node/disk'

/** The files named on a command line. Run from a checkout, its first plain argument is the app itself. */
export function pathsIn(argv: readonly string[], fromCheckout: boolean): string[] {
  const plain = argv.slice(1).filter((argument) => argument !== '' && !argument.startsWith('-'))
  // A Linux desktop hands over URLs.
  const asPath = (named: string): string =>
    named.startsWith('file:///') ? fileURLToPath(named) : resolve(named)
  return plain.slice(fromCheckout ? 1 : 0).map(asPath)
}

/** The files that the user has asked to open. The page gets a ticket for each, and never a path. */
export class Inbox {
  onArrival: (() => void) | undefined
  private waiting: string[] = []
  private readonly paths: string[] = []

  /** Keeps files from the system until the page, which may not exist yet, comes for them. */
  receive(paths: readonly string[]): void {
    this.waiting.push(...paths)
    this.onArrival?.()
  }

  collect(): Promise<FileTicket[]> {
    return this.ticketsFor(this.waiting.splice(0))
  }

  /** A file that is not there is told of when its turn comes to be read. */
  ticketsFor(paths: readonly string[]): Promise<FileTicket[]> {
    return Promise.all(
      paths.map(async (path) => ({
        ticket: this.paths.push(path) - 1,
        name: basename(path),
        size: await nodeDisk.sizeOf(path).catch(() => 0),
      })),
    )
  }

  read(ticket: number): AsyncIterable<Uint8Array> {
    const path = this.paths[ticket]
    if (path === undefined) throw new RangeError('No file has this ticket')
    return nodeDisk.stream(path)
  }
}
