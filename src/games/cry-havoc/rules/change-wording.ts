import type { Wording } from '@/core/character/change-lines'
import { msg, type MessageKey } from '@/core/i18n/message'
import type { Build, State } from './sheet'
import { HEALTHS } from './vocabulary'

/** Typed by the sheet, so that a new field cannot be left without words. */
const PARTS: Record<keyof (Build & State), MessageKey> = {
  profile: 'cry-havoc.kind.profile',
  weapons: 'cry-havoc.field.weapons',
  mount: 'cry-havoc.field.mount',
  companionMount: 'cry-havoc.sheet.companionMount',
  animals: 'cry-havoc.sheet.animals',
  marksmanship: 'cry-havoc.sheet.marksmanship',
  adjustments: 'adjust.title',
  health: 'cry-havoc.sheet.health',
  stunned: 'cry-havoc.sheet.stunnedTurns',
  tired: 'cry-havoc.sheet.tired',
  dismounted: 'cry-havoc.sheet.dismounted',
  mountHealth: 'cry-havoc.sheet.mountHealth',
}

export const changeWording = (): Wording => ({
  name(path) {
    const [, part] = path
    if (path.length === 1) return null
    if (path.length === 2 && Object.hasOwn(PARTS, String(part))) return msg(PARTS[part as keyof typeof PARTS])
    return path.at(-1) === 'count' ? msg('cry-havoc.field.animalCount') : undefined
  },
  value([half], value) {
    const health = half === 'state' ? HEALTHS.find((it) => it === value) : undefined
    return health && msg(`cry-havoc.face.${health}`)
  },
})
