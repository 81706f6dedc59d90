<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { FightEntry } from '@/core/fight/fight'
import { msg } from '@/core/i18n/message'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import LogCard from '@/ui/features/dice/LogCard.vue'
import LogColumn from '@/ui/features/dice/LogColumn.vue'
import PostButton from '@/ui/features/post/PostButton.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { openFight, provideFight } from './context'

const PAGE = 40

/** Takes the dice log's place while a fight is open. Key it by `id`. */
const props = defineProps<{ id: string }>()
const campaign = useCampaign()
const open = openFight(props.id)
const { fight, edit } = open
provideFight(open)
const length = ref(PAGE)
/** The log outlasts by an instant a change of campaign, and so of game. */
const actions = computed(() =>
  fight.value.campaignId === campaign.id ? campaign.ui.fightLogActions : undefined,
)

const names = computed(
  () => new Map([...fight.value.opening, ...fight.value.fighters].map((it) => [it.id, nameOf(it)])),
)
/** Counted from the oldest entry of its step, a key stays the same as the log grows. */
const shown = computed(() => {
  const { log, fighters } = fight.value
  return log.slice(0, length.value).map((entry, index) => ({
    entry,
    own: entry.followUp && fighters.find(({ id }) => id === entry.fighterIds[0]),
    key: `${entry.step}/${log.findLastIndex(({ step }) => step === entry.step) - index}`,
  }))
})

function toggleSecret(entry: FightEntry): void {
  const log = fight.value.log.map((it) => (it === entry ? { ...it, secret: !it.secret } : it))
  edit(msg(entry.secret ? 'fight.log.publish' : 'fight.log.conceal'), { ...fight.value, log })
}
</script>

<template>
  <LogColumn :title="t('fight.log')">
    <template #actions
      ><PostButton :subject="{ kind: 'fight', fight }" :disabled="fight.log.length === 0"
    /></template>
    <LogCard v-for="{ entry, own, key } in shown" :key="key" :entry="entry">
      <template #heading>
        <span class="who grow">{{ names.get(entry.fighterIds[0] ?? '') }}</span>
        <span v-if="entry.round > 0" class="round">{{ t('fight.round', { round: entry.round }) }}</span>
        <IconButton
          v-if="entry.roll"
          class="secrecy"
          :icon="entry.secret ? EyeOff : Eye"
          :label="t(entry.secret ? 'fight.log.publish' : 'fight.log.conceal')"
          @click="toggleSecret(entry)"
        />
      </template>
      <component :is="actions" v-if="own && actions" :entry="entry" />
    </LogCard>
    <button v-if="fight.log.length > length" class="button quiet compact" @click="length += PAGE">
      {{ t('fight.log.more', { count: fight.log.length - length }) }}
    </button>
    <EmptyState v-if="fight.log.length === 0" :text="t('fight.log.empty')" />
  </LogColumn>
</template>

<style scoped>
/* It wraps, since a minion's number is at its end. */
.who {
  overflow-wrap: anywhere;
  line-height: 1.15;
}
.round {
  flex: none;
}
.button.secrecy {
  width: 24px;
  min-height: 24px;
  margin: -4px -6px -4px -4px;
}
</style>
