import { realpathSync, statSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { extname, resolve } from 'node:path'
import { decodeText } from '@/formats/bytes/decode'
import { readEnvelope } from '@/formats/matricule/envelope'
import { FILE_EXTENSION } from '@/formats/matricule/extension'
import { blockIn, PLAYED_MARK } from '@/formats/pocket/blocks'
import { namingFile } from '@/formats/problems'
import { readBytes, refusing, writeBytes } from '@/node/files'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import { unlessMissing } from '@/vault/disk'
import type { Context } from './terminal'

/** What a command writes. The last two are `.matricule` files. */
export type OutputKind = 'pdf' | 'csv' | 'md' | 'html' | 'characters' | 'pack'

/** A file that may be written without destroying anything. */
export interface Output {
  name: string
  write(bytes: Uint8Array): Promise<void>
}

/** The same for every path to one file, through links or in another letter case. */
function identityOf(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true })
    // Some network drives number no file.
    return ino === 0n ? realpathSync.native(path) : `${dev}:${ino}`
  } catch {
    return path
  }
}

export function isSameFile({ terminal }: Context, one: string, other: string): boolean {
  return identityOf(resolve(terminal.folder, one)) === identityOf(resolve(terminal.folder, other))
}

/** Any plain text is a table, unless it starts as JSON, markup or a PDF does. */
const isCsv = (bytes: Uint8Array): boolean => !/^\s*([{<]|%PDF-)|[^\P{Cc}\s]/u.test(decodeText(bytes))

function reasonToKeepPage(html: string): Message | undefined {
  if (blockIn(html, 'file') === undefined) return msg('pocket.keptPage')
  return html.includes(PLAYED_MARK) ? msg('pocket.keptPlayed') : undefined
}

async function reasonToKeep(bytes: Uint8Array, kind: OutputKind): Promise<Message | undefined> {
  if (kind === 'pdf') return (await import('@/formats/pdf/original')).reasonToKeepPdf(bytes)
  if (kind === 'csv') return isCsv(bytes) ? undefined : msg('cli.kept.notCsv')
  if (kind === 'md') return /^## .+\r?\n\*\*/.test(decodeText(bytes)) ? undefined : msg('cli.kept.notPost')
  if (kind === 'html') return reasonToKeepPage(decodeText(bytes))
  const { content } = await readEnvelope(bytes)
  return content === kind ? undefined : msg(`cli.kept.${content}`)
}

async function refuseToDestroy(path: string, kind: OutputKind): Promise<void> {
  const found = await unlessMissing(refusing(stat(path)), null)
  if (!found) return
  if (found.isDirectory()) throw new Refusal(msg('problem.system.EISDIR'))
  if (!found.isFile()) throw new Refusal(msg('cli.notAFile'))
  if (found.size === 0) return
  const cause = await readBytes(path)
    .then((bytes) => reasonToKeep(bytes, kind))
    .catch((error: unknown) => {
      if (error instanceof Refusal) return error.reason
      throw error
    })
  if (cause) throw new Refusal(msg('cli.kept', { cause }))
}

/**
 * The only way for a command to write. It refuses the input, and any file that is not empty or of this kind.
 * A command with several outputs claims them all before it writes one.
 */
export function claimOutput(
  context: Context,
  input: string,
  name: string,
  kind: OutputKind,
): Promise<Output> {
  const path = resolve(context.terminal.folder, name)
  return namingFile(name, async () => {
    if (isSameFile(context, input, name)) throw new Refusal(msg('cli.sameFile'))
    if (kind === 'pdf' && extname(path).toLowerCase() === `.${FILE_EXTENSION}`)
      throw new Refusal(msg('cli.pdfEnding'))
    await refuseToDestroy(path, kind)
    return { name, write: (bytes) => namingFile(name, () => writeBytes(path, bytes)) }
  })
}
