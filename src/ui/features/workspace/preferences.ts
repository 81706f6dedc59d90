import { defineStore } from 'pinia'
import { ref, watchEffect } from 'vue'
import * as z from 'zod'
import { POST_FORMATS } from '@/formats/post/post'
import { host } from '@/host'
import { THEMES } from '@/host/host'
import { languageFor } from '@/locales/translator'
import { PAPERS } from '@/print/options'
import { LANGUAGES } from '@/core/i18n/text'
import { defaultGame } from '@/core/game/registry'
import { language } from '@/ui/kit/i18n'
import { useStored } from '@/ui/kit/stored'

export const LANGUAGE_CHOICES = ['system', ...LANGUAGES] as const

/** In a narrower window the log would cover the sheet. */
const ROOM_FOR_LOG = 860

const postSchema = z.object({
  format: z.enum(POST_FORMATS).catch('bbcode'),
  /** Null follows the app. */
  language: z.enum(LANGUAGES).nullable().catch(null),
  story: z.boolean().catch(false),
  notes: z.boolean().catch(false),
})

const preferencesSchema = z.looseObject({
  language: z.enum(LANGUAGE_CHOICES).catch('system'),
  theme: z.enum(THEMES).catch('system'),
  paper: z.enum(PAPERS).catch(() => (/-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4')),
  campaignId: z.string().catch(''),
  /** The game of that campaign, which can then load before the database says so. */
  game: z.string().catch(defaultGame()),
  logOpen: z.boolean().catch(() => innerWidth >= ROOM_FOR_LOG),
  rosterView: z.enum(['cards', 'table']).catch('cards'),
  realDice: z.boolean().catch(false),
  post: postSchema.catch(() => postSchema.parse({})),
})

/** How this user likes the app. None of it is their work, so it stays out of the database. */
export const usePreferences = defineStore('preferences', () => {
  const chosen = useStored('preferences', preferencesSchema)
  const systemLanguages = ref<string[]>([])

  async function start(): Promise<void> {
    systemLanguages.value = await host.systemLanguages()
    watchEffect(() => {
      const { theme, language: wanted } = chosen.value
      const spoken = wanted === 'system' ? languageFor(systemLanguages.value) : wanted
      language.value = document.documentElement.lang = spoken
      document.documentElement.dataset.theme = theme
      void host.setAppearance({ language: spoken, theme })
    })
  }

  return { chosen, start }
})
