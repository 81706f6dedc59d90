import type { PDFDocument } from 'pdf-lib'
import { msg, type Message } from '@/core/i18n/message'
import type { Fight } from '@/core/fight/fight'
import type { BattleMap } from '@/core/map/map'
import { linksIn } from '@/core/notes/links'
import { pictureIdsOf } from '@/core/notes/prose'
import { mapIdsOf, ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { readPicture } from '@/formats/bytes/image'
import type { Picture } from './layout/canvas'
import type { Pictures } from './layout/markdown'
import { embedPortrait } from './portrait'

/** The maps and pictures that a document may show. A picture enters the file only once it is asked for. */
export class Illustrations {
  private readonly stored: Map<string, RecordOf<'picture'>>
  private readonly embedded = new Map<string, Picture>()
  private readonly damaged = new Set<string>()

  constructor(
    private readonly pdf: PDFDocument,
    private readonly records: readonly AnyRecord[],
  ) {
    this.stored = new Map(ofType(records, 'picture').map((it) => [it.id, it]))
  }

  /** Ready to draw. Null for one that is missing or damaged. */
  async picture(id: string | null): Promise<Picture | null> {
    const record = this.stored.get(id ?? '')
    if (!record) return null
    const picture = this.embedded.get(record.id) ?? (await embedPortrait(this.pdf, record.data, readPicture))
    if (picture) this.embedded.set(record.id, picture)
    else this.damaged.add(record.id)
    return picture
  }

  /** Those of some texts, likewise. */
  async of(texts: readonly string[]): Promise<Pictures> {
    for (const { kind, id } of texts.flatMap(linksIn)) if (kind === 'picture') await this.picture(id)
    return this.embedded
  }

  mapOf({ map }: Fight): BattleMap | undefined {
    return ofType(this.records, 'map').find(({ id }) => id === map?.id)?.data
  }

  /** The records, then their fights' maps, and the pictures that those and their texts show. */
  carriedWith(records: AnyRecord[]): AnyRecord[] {
    const mapIds = mapIdsOf(records)
    const all = [...records, ...ofType(this.records, 'map').filter(({ id }) => mapIds.includes(id))]
    return [...all, ...pictureIdsOf(all).flatMap((id) => this.stored.get(id) ?? [])]
  }

  get warnings(): Message[] {
    return this.damaged.size > 0 ? [msg('print.warning.picture', { count: this.damaged.size })] : []
  }
}
