import type { PDFDocument } from 'pdf-lib'
import { msg, type Message } from '@/core/i18n/message'
import { linksIn } from '@/core/notes/links'
import { pictureIdsOf } from '@/core/notes/prose'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import type { Picture } from './layout/canvas'
import type { Pictures } from './layout/markdown'
import { embedPortrait } from './portrait'

/** The pictures that a document's texts may show. One enters the file only once a text asks for it. */
export class Illustrations {
  private readonly stored: Map<string, RecordOf<'picture'>>
  private readonly embedded = new Map<string, Picture>()
  private readonly damaged = new Set<string>()

  constructor(
    private readonly pdf: PDFDocument,
    records: readonly AnyRecord[],
  ) {
    this.stored = new Map(ofType(records, 'picture').map((it) => [it.id, it]))
  }

  /** Ready to draw. */
  async of(texts: readonly string[]): Promise<Pictures> {
    for (const { kind, id } of texts.flatMap(linksIn)) {
      const record = kind === 'picture' && !this.embedded.has(id) && this.stored.get(id)
      if (!record) continue
      const picture = await embedPortrait(this.pdf, record.data)
      if (picture) this.embedded.set(id, picture)
      else this.damaged.add(id)
    }
    return this.embedded
  }

  /** The records, then the pictures that their texts show. */
  carriedWith(records: AnyRecord[]): AnyRecord[] {
    return [...records, ...pictureIdsOf(records).flatMap((id) => this.stored.get(id) ?? [])]
  }

  get warnings(): Message[] {
    return this.damaged.size > 0 ? [msg('print.warning.picture', { count: this.damaged.size })] : []
  }
}
