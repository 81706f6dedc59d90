<script setup lang="ts">
import { Bot, UserPlus } from '@lucide/vue'
import { ref } from 'vue'
import { characterIdsOf } from '@/core/fight/characters'
import { addFighters, type Recruit } from '@/core/fight/setup'
import { msg } from '@/core/i18n/message'
import CastPicker from '@/ui/features/cast/CastPicker.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useFight } from './context'
import { useFights } from './fights'

/** Brings figures to one side, before the fight or as reinforcements. */
const props = defineProps<{ sideId: string }>()

const campaign = useCampaign()
const fights = useFights()
const { fight, edit } = useFight()
const choosing = ref<'characters' | 'templates' | null>(null)
const hidden = ref(false)

function choose(source: typeof choosing.value): void {
  hidden.value = false
  choosing.value = source
}

function add(recruits: readonly Recruit[]): void {
  const [first] = recruits
  if (!first) return
  const joining = recruits.map((it) => ({ ...it, hidden: hidden.value }))
  const name = recruits.length > 1 ? msg('fight.count', { count: recruits.length }) : nameOf(first)
  edit(
    msg('history.added', { name }),
    addFighters(fight.value, props.sideId, joining, campaign.game.fights, newId),
  )
  choosing.value = null
}

const addCharacters = async (ids: string[]): Promise<void> => add(await fights.recruitsFrom(ids))
</script>

<template>
  <div class="row wrap">
    <component :is="campaign.ui.sideButtons" v-if="campaign.ui.sideButtons" :side-id="sideId" />
    <button type="button" class="button compact" @click="choose('characters')">
      <UserPlus />{{ t('fight.add.characters') }}
    </button>
    <button
      v-if="campaign.ui.fightRecruits"
      type="button"
      class="button compact"
      @click="choose('templates')"
    >
      <Bot />{{ t('fight.add.templates') }}
    </button>
    <CastPicker
      v-if="choosing === 'characters'"
      :title="t('fight.add.charactersTitle')"
      :taken="characterIdsOf(fight)"
      @pick="addCharacters"
      @close="choosing = null"
    >
      <label class="check"><input v-model="hidden" type="checkbox" />{{ t('fight.add.hidden') }}</label>
    </CastPicker>
    <component
      :is="campaign.ui.fightRecruits"
      v-if="choosing === 'templates'"
      @pick="add"
      @close="choosing = null"
    >
      <label class="check"><input v-model="hidden" type="checkbox" />{{ t('fight.add.hidden') }}</label>
    </component>
  </div>
</template>
