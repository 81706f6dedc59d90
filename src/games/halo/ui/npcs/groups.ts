import type { Template } from '@/games/halo/rules/npcs/templates'
import { say, t } from '@/ui/kit/i18n'
import { groupedBy } from '@/core/data/objects'

export interface Group {
  name: string
  templates: Template[]
}

export function factionOf({ sheet }: Template): string {
  const name = sheet.build.faction?.entry.name
  return name === undefined ? t('halo.npcs.noFaction') : say(name)
}

/** The campaign's own templates together, and the ready ones by faction. */
export function grouped(templates: readonly Template[]): Group[] {
  const groups = groupedBy(templates, (it) => (it.source === 'user' ? t('halo.npcs.own') : factionOf(it)))
  return [...groups].map(([name, members]) => ({ name, templates: members }))
}
