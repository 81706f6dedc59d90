import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch, watchEffect } from 'vue'
import { host } from '@/host'
import { characterIdsOf } from '@/core/fight/characters'
import type { PublicFight } from '@/core/secrets/fight-projection'
import { language, nameOf, say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { addressOf } from '@/ui/features/workspace/images'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { HELLO, PLAYERS_CHANNEL, ROLL_CALL, type Said, type PlayersDisplay } from './channel'
import { useHandout } from './handout'
import { useSharedFight } from './shared-fight'

const NAMES_SHOWN = 3

function whoPlays(fight: PublicFight | null): string {
  const names = fight?.figures.filter(({ current }) => current).map(nameOf) ?? []
  const [name = '', ...others] = names
  return names.length > NAMES_SHOWN
    ? t('fight.players.group', { name, count: others.length })
    : names.join(' · ')
}

function inWords(fight: PublicFight): PublicFight<string> {
  return {
    ...fight,
    figures: fight.figures.map((figure) => ({
      ...figure,
      name: nameOf(figure),
      condition: figure.condition.map(say),
      pools: figure.pools.map((pool) => ({ ...pool, name: say(pool.name) })),
    })),
    idleWords: fight.idleWords.map(say),
    figuresTitle: say(fight.figuresTitle),
    rolls: fight.rolls.map((roll) => ({ ...roll, name: nameOf(roll), title: roll.title && say(roll.title) })),
  }
}

/** Feeds the players' window. It stays on the last fight played while the GM looks at a sheet or prepares the next. */
export const usePlayersScreen = defineStore('players-screen', () => {
  const { data } = useWorkspace()
  const preferences = usePreferences()
  const fightId = ref<string | null>(null)
  const greetings = ref(0)
  /** What the screen was last sent, for the window that comes after this one. */
  const lastSent = useLocalStorage('players-screen-fight', '')
  const handout = useHandout()
  const sender = newId()
  const isAlive = ref(false)
  void navigator.locks.request(sender, () => new Promise(() => (isAlive.value = true)))

  const isWatched = (): boolean => greetings.value > 0 && isAlive.value
  const shown = useSharedFight(fightId, isWatched)

  function displayOf(fight: PublicFight | null): PlayersDisplay {
    const portraitIds = fight?.figures.flatMap(({ portraitId }) => portraitId ?? []) ?? []
    void data.load(portraitIds)
    const portraits = portraitIds.flatMap((id) => {
      const portrait = data.get('portrait', id)
      return portrait ? [[id, addressOf(portrait)] as const] : []
    })
    return {
      sender,
      language: language.value,
      theme: preferences.chosen.theme,
      words: {
        title: t('fight.players.title'),
        waiting: t('fight.players.waiting'),
        outOfTouch: t('sharing.outOfTouch'),
        round: t('fight.round', { round: fight?.round ?? 0 }),
        turn: t(fight?.over ? 'fight.players.over' : 'fight.players.turn'),
        playing: whoPlays(fight),
        rolls: t('log.entries'),
        noRolls: t('fight.players.noRolls'),
        success: t('fight.players.success'),
        failure: t('fight.players.failure'),
      },
      handout: handout.value,
      fight: fight && inWords(fight),
      map: shown.map.value,
      portraits: Object.fromEntries(portraits),
    }
  }

  const channel = new BroadcastChannel(PLAYERS_CHANNEL)
  channel.onmessage = ({ data: said }: MessageEvent<Said>) => said === HELLO && greetings.value++
  channel.postMessage(ROLL_CALL)
  for (const part of ['drawing', 'picture'] as const)
    watch(
      [shown[part], greetings],
      ([value]) => isWatched() && channel.postMessage({ backdrop: { [part]: value } }),
    )
  watchEffect(() => {
    if (!isWatched()) return
    lastSent.value = fightId.value ?? ''
    channel.postMessage(displayOf(shown.fight.value))
  })

  /** Nothing is sent before the characters are read: the fight's own copies of their sheets may be old. */
  async function resume(): Promise<void> {
    const id = fightId.value ?? lastSent.value
    await Promise.all([useCampaign().ready(), data.load(id ? [id] : [])])
    const fight = data.get('fight', id)
    if (fight) await data.load(characterIdsOf(fight))
    fightId.value ??= fight ? id : null
    greetings.value++
  }

  return {
    resume,
    isShowing: computed(() => handout.value !== null),
    follow: (id: string): void => void (fightId.value = id),
    open: (): Promise<void> => host.openPlayersWindow(),
  }
})
