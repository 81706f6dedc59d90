import { replaceLinks, withCurrentNames, writeLink, type Target } from '@/core/notes/links'
import { linksOf, pictureIdsOf, withProse } from '@/core/notes/prose'
import type { NewId } from '@/core/data/zod'
import { mapIdsOf, ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import type { Workspace } from './workspace'

export async function loadOwned<Type extends 'page' | 'picture' | 'map'>(
  workspace: Workspace,
  type: Type,
  campaignId: string,
): Promise<RecordOf<Type>[]> {
  await workspace.load(await workspace.repository.idsIn(campaignId, type))
  return workspace.all(type).filter(({ data }) => data.campaignId === campaignId)
}

export function loadTargets(workspace: Workspace, targets: readonly Target[]): Promise<void> {
  return workspace.load(targets.flatMap(({ kind, id }) => (kind === 'mission' || kind === 'entry' ? [] : id)))
}

/** Of a loaded target. A name in two languages is left to the words that the writer saw. */
export function currentName(workspace: Workspace, { kind, id }: Target): string | undefined {
  if (kind === 'entry') return undefined
  const missions = (): { id: string; name: string }[] =>
    workspace.all('campaign').flatMap((it) => it.data.missions)
  const name = (kind === 'mission' ? missions().find((it) => it.id === id) : workspace.get(kind, id))?.name
  return typeof name === 'string' ? name : undefined
}

/**
 * Records about to leave, with their fights' maps, the pictures that their maps and texts show, and each link under its
 * target's present name.
 */
export async function withLinked(workspace: Workspace, given: readonly AnyRecord[]): Promise<AnyRecord[]> {
  const present = new Set(given.map(({ id }) => id))
  async function lacking(ids: string[]): Promise<AnyRecord[]> {
    const wanted = ids.filter((id) => !present.has(id))
    await workspace.load(wanted)
    return wanted.flatMap((id) => workspace.view.records.get(id) ?? [])
  }
  const maps = ofType(await lacking(mapIdsOf(given)), 'map').map((map) => {
    const { campaignId } =
      ofType(given, 'fight').find(({ data }) => data.map?.id === map.id)?.data ?? map.data
    return { ...map, data: { ...map.data, campaignId } }
  })
  const records = [...given, ...maps]
  const pictures = ofType(await lacking(pictureIdsOf(records)), 'picture')
  const links = linksOf(records)
  if (links.length === 0) return [...records, ...pictures]
  await loadTargets(workspace, links)
  const renamed = (text: string): string => withCurrentNames(text, (it) => currentName(workspace, it))
  return [...records.map((record) => withProse(record, renamed)), ...pictures]
}

/** Links follow the records that have been given another id. */
export const withNewIds = (text: string, ids: ReadonlyMap<string, string>): string =>
  replaceLinks(text, (link, written) => {
    const id = link.kind === 'mission' || link.kind === 'entry' ? undefined : ids.get(link.id)
    return id ? writeLink({ ...link, id }) : written
  })

/** Characters that join another campaign take copies of their pictures, which would otherwise go with the old one. */
export async function withOwnPictures(
  workspace: Workspace,
  characters: readonly RecordOf<'character'>[],
  newId: NewId,
): Promise<AnyRecord[]> {
  await workspace.load(pictureIdsOf(characters))
  return characters.flatMap((record) => {
    const { campaignId } = record.data
    const copies = new Map<string, RecordOf<'picture'>>()
    for (const id of pictureIdsOf([record])) {
      const picture = workspace.get('picture', id)
      if (picture && picture.campaignId !== campaignId)
        copies.set(id, { id: newId(), type: 'picture', data: { ...picture, campaignId } })
    }
    const ids = new Map([...copies].map(([id, copy]) => [id, copy.id]))
    return [withProse(record, (text) => withNewIds(text, ids)), ...copies.values()]
  })
}
