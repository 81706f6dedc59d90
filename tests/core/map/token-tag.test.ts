import { expect, it } from 'vitest'
import { tagOf } from '@/core/map/token-tag'

it.each([
  ['Unggoy 12', 'U12'],
  ['Knight banneret', 'KB'],
  ['Ann Marie Roux', 'AM'],
  ['Sgt Emil Hartig', 'EH'],
  ['Lt. Harlan Voss', 'HV'],
  ['Dr No', 'DN'],
])('tags %s as %s', (name, tag) => expect(tagOf(name)).toBe(tag))
