<script setup lang="ts">
import { computed } from 'vue'
import { tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const props = defineProps<{ option: string }>()

const campaign = useCampaign()
const workspace = useWorkspace()
const key = computed(() => `${campaign.current.game}.option.${props.option}`)

const on = computed({
  get: () => campaign.current.ruleset.options[props.option] ?? false,
  set(value) {
    const { ruleset } = campaign.current
    const data = {
      ...campaign.current,
      ruleset: { ...ruleset, options: { ...ruleset.options, [props.option]: value } },
    }
    workspace.commit({ label: tBuilt(key.value), put: [{ id: campaign.id, type: 'campaign', data }] })
  },
})
</script>

<template>
  <label class="option">
    <input v-model="on" type="checkbox" role="switch" :aria-label="tBuilt(key)" />
    <span class="strong">{{ tBuilt(key) }}</span>
    <span class="usual muted small">{{ tBuilt(`${key}.usual`) }}</span>
  </label>
</template>

<style scoped>
.option {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 0 var(--space-5);
  cursor: pointer;
}
.usual {
  grid-column: 2;
}
input {
  width: 34px;
  height: 18px;
  padding: 2px;
  border: 1px solid var(--line-strong);
  border-radius: 9px;
  background: var(--sunken);
  appearance: none;
  cursor: inherit;
}
input::before {
  content: '';
  display: block;
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: var(--muted);
  transition: translate 0.12s;
}
input:checked {
  border-color: var(--accent);
  background: var(--accent);
}
input:checked::before {
  background: var(--on-accent);
  translate: 16px 0;
}
</style>
