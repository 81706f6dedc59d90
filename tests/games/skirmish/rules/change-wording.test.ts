import { expect, it } from 'vitest'
import { linesOf } from '@/core/character/change-lines'
import { differences } from '@/core/data/differences'
import { spend } from '@/games/skirmish/rules/ammunition'
import { editProfile } from '@/games/skirmish/rules/build'
import { changeWording } from '@/games/skirmish/rules/change-wording'
import { withCrewMember, withState } from '@/games/skirmish/rules/sheet'
import { figure, game, wounded } from '@tests/support/skirmish-figures'
import { sentenceOf } from '@tests/support/change-lines'

function told(before, after) {
  const versions = { game, wording: changeWording(before, after), before, after }
  const lines = differences(before, after).flatMap((it) => linesOf(versions, it))
  return lines.map((line) => sentenceOf(line, 'fr').replaceAll('\u00a0', ' ')).join('\n')
}

const [ranger, tank] = [figure('ranger'), figure('medium-tank')]

it.each([
  [ranger, withState(ranger, wounded(3)), /^Blessures.*Corps 3$/],
  [ranger, spend(ranger, ranger.weapons[0], 2), /Fusil.*Points de chargeur dépensés.*0.*2$/],
  [ranger, editProfile(ranger, 'rank', 'nco'), /Profil.*Grade.*Soldat.*Sous-officier/],
  [tank, withState(tank, { armorLost: { left: 2 } }), /^Blindage perdu.*Flanc gauche.*0.*2$/],
  [tank, withState(tank, { turret: 'jammed' }), /^Tourelle.*En état.*Bloquée$/],
  [tank, withCrewMember(tank, 2, { condition: 'dead' }), /^Équipage.*Équipier 3 \(Mort\)$/],
])('words change %# in the game’s own terms', (before, after, expected) => {
  expect(told(before, after)).toMatch(expected)
})
