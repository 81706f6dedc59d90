import type { Language } from '@/core/i18n/text'
import type { Layout } from '@/core/map/map'
import { layoutOf } from '@/core/map/sketch'
import { FORD } from './ford'
import { HANGAR } from './hangar'
import { OUTPOST } from './outpost'
import { STREET } from './street'

export const readyMaps = (language: Language): Layout[] =>
  [FORD, OUTPOST, HANGAR, STREET].map((it) => layoutOf(it, language))
