import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { namingFile } from '@/formats/problems'
import type { OpenedFile } from '@/host/host'
import { readBytes } from '@/node/files'

/** The files named on a command line. Run from a checkout, its first plain argument is the app itself. */
export function pathsIn(argv: readonly string[], fromCheckout: boolean): string[] {
  const plain = argv.slice(1).filter((argument) => argument !== '' && !argument.startsWith('-'))
  // A Linux desktop hands over URLs.
  const asPath = (named: string): string =>
    named.startsWith('file:///') ? fileURLToPath(named) : resolve(named)
  return plain.slice(fromCheckout ? 1 : 0).map(asPath)
}

export function readOpenedFile(path: string): Promise<OpenedFile> {
  const name = basename(path)
  return namingFile(name, async () => ({ name, bytes: await readBytes(path) }))
}

/** The files that the user has asked to open. The page gets a ticket for each, good once, and never a path. */
export class Inbox {
  onArrival: (() => void) | undefined
  private waiting: string[] = []
  private readonly paths = new Map<number, string>()
  private lastTicket = 0

  /** Keeps files from the system until the page, which may not exist yet, comes for them. */
  receive(paths: readonly string[]): void {
    this.waiting.push(...paths)
    this.onArrival?.()
  }

  collect(): number[] {
    return this.ticketsFor(this.waiting.splice(0))
  }

  ticketsFor(paths: readonly string[]): number[] {
    return paths.map((path) => {
      this.paths.set(++this.lastTicket, path)
      return this.lastTicket
    })
  }

  async read(ticket: number): Promise<OpenedFile> {
    const path = this.paths.get(ticket)
    if (path === undefined) throw new RangeError('No file has this ticket')
    this.paths.delete(ticket)
    return readOpenedFile(path)
  }
}
