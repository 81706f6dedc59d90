<script setup lang="ts">
import { Crosshair, Crown, Ellipsis, Eye, EyeOff, FileText, Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Fighter } from '@/core/fight/fight'
import { setHidden } from '@/core/fight/setup'
import { msg } from '@/core/i18n/message'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import AppDialog from '@/ui/kit/AppDialog.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import StatLines from '@/ui/kit/StatLines.vue'
import { useFight } from '@/ui/features/fight/context'
import { nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { Chip } from './board'

const props = defineProps<{
  fighter: Fighter
  chips: readonly Chip[]
  detail?: string
  actions: () => readonly Action[]
  acts: boolean
  targeted: boolean
  tabbable: boolean
}>()
defineEmits<{ choose: [role: 'attacker' | 'target'] }>()

const campaign = useCampaign()
const router = useRouter()
const { fight, characterIdOf, edit } = useFight()
const showingProfile = ref(false)
const tabindex = computed(() => (props.tabbable ? 0 : -1))
const name = computed(() => nameOf(props.fighter))
const out = computed(() => !campaign.game.fights.isFighting(props.fighter, campaign.current.ruleset))

function menu(): Action[] {
  const { id, hidden } = props.fighter
  const characterId = characterIdOf(props.fighter)
  const hiding = msg(hidden ? 'fight.reveal' : 'fight.hide', { name: name.value })
  return [
    {
      label: t(characterId ? 'fight.openSheet' : 'fight.showProfile'),
      icon: FileText,
      run: () =>
        characterId
          ? router.push({ name: 'character', params: { id: characterId } })
          : (showingProfile.value = true),
    },
    {
      label: say(hiding),
      icon: hidden ? Eye : EyeOff,
      run: () => edit(hiding, setHidden(fight.value, [id], !hidden)),
    },
    ...props.actions(),
  ]
}
</script>

<template>
  <li :class="{ acts, targeted, out }">
    <div class="row snug">
      <IconButton
        :icon="Swords"
        data-choice="attacker"
        :tabindex="tabindex"
        :label="t('board.actsWith', { name })"
        :aria-pressed="acts"
        @click="$emit('choose', 'attacker')"
      />
      <IconButton
        class="aim"
        :icon="Crosshair"
        data-choice="target"
        :tabindex="tabindex"
        :label="t('board.targetIs', { name })"
        :aria-pressed="targeted"
        @click="$emit('choose', 'target')"
      />
      <div class="who grow">
        <p class="row wrap">
          <span class="name strong truncate">{{ name }}</span>
          <Crown v-if="fighter.leads" role="img" :aria-label="t('bands.leader')" />
          <span v-if="fighter.hidden" class="tag warn">{{ t('fight.hidden') }}</span>
          <span
            v-for="(chip, index) in chips"
            :key="index"
            class="tag"
            :style="{ color: `var(--${chip.tone ?? 'muted'})` }"
          >
            {{ say(chip.label) }}
          </span>
        </p>
        <p v-if="detail" class="muted small truncate" :title="detail">{{ detail }}</p>
        <slot />
      </div>
      <ActionMenu :label="t('common.actionsFor', { name })" :actions="menu"
        ><IconButton :icon="Ellipsis" :label="t('common.actionsFor', { name })" :tabindex="tabindex"
      /></ActionMenu>
    </div>
    <AppDialog v-if="showingProfile" :title="name" :width="560" @close="showingProfile = false">
      <StatLines
        tabindex="0"
        :lines="campaign.game.statBlock(fighter.sheet, campaign.current.ruleset).lines"
      />
    </AppDialog>
  </li>
</template>

<style scoped>
li {
  padding: 3px 2px 3px 4px;
  border-top: 1px solid var(--line);
}
.acts {
  background: color-mix(in srgb, var(--accent) 8%, transparent);
}
.targeted {
  background: color-mix(in srgb, var(--bad) 8%, transparent);
}
.aim[aria-pressed='true'] {
  --accent: var(--bad);
  --wash: color-mix(in srgb, var(--bad) 12%, transparent);
}
.out .name {
  color: var(--muted);
  text-decoration: line-through;
}
.who {
  margin-left: 4px;
}
.who > .row {
  gap: 1px var(--space-2);
}
.who svg.lucide-crown {
  width: 13px;
  color: var(--accent);
}
.tag {
  padding: 0 5px;
}
</style>
