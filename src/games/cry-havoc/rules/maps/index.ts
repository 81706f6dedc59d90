import type { Language } from '@/core/i18n/text'
import type { Layout } from '@/core/map/map'
import { layoutOf } from '@/core/map/sketch'
import { BRIDGE } from './bridge'
import { MANOR } from './manor'

export const readyMaps = (language: Language): Layout[] => [BRIDGE, MANOR].map((it) => layoutOf(it, language))
