<script setup lang="ts">
import { computed } from 'vue'
import { levelAmong, missionOf } from '@/core/fight/level'
import { msg } from '@/core/i18n/message'
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useFight } from './context'

const campaign = useCampaign()
const { fight, edit } = useFight()

const levels = computed(() => campaign.game.missionLevels ?? [])
const level = computed(() => levelAmong(levels.value, fight.value, campaign.current))
const canFollow = computed(() => fight.value.phase === 'prepared')

const choices = computed((): Choice<string | null>[] => {
  const own = levels.value.map(({ id, label }) => ({
    value: id,
    text: t('fight.level.own', { level: label }),
  }))
  const following = { ...fight.value, level: null }
  const followed = canFollow.value && levelAmong(levels.value, following, campaign.current)
  if (!followed) return own
  const key = missionOf(following, campaign.current) ? 'fight.level.followed' : 'fight.level.usual'
  return [{ value: null, text: t(key, { level: followed.label }) }, ...own]
})
</script>

<template>
  <SelectField
    v-if="level"
    class="level"
    :model-value="canFollow && fight.level === null ? null : level.id"
    :label="t('fight.level')"
    :title="say(level.detail)"
    :choices="choices"
    :disabled="fight.phase === 'closed'"
    @update:model-value="edit(msg('fight.level'), { ...fight, level: $event })"
  />
</template>

<style scoped>
.level {
  width: auto;
}
</style>
