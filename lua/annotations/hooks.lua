---@meta
-- Hooks. Each call in the source has a state of its own; calls in a loop pass a discriminator to tell theirs apart.

---A table that lasts from step to step.
---@param discriminator? any
---@param cleanup? fun(storage: table): boolean? Runs after a step that did not reach this call. True keeps the table.
---@return table
function useHookState(discriminator, cleanup) end

---The simulated seconds since this system's last step.
---@return number
function useDeltaTime() end

---A lasting value and its setter.
---@generic T
---@param initial T
---@param discriminator? any
---@return T value
---@return fun(value: T) set
function useState(initial, discriminator) end

---A lasting table whose `value` starts as `initial`.
---@generic T
---@param initial T
---@param discriminator? any
---@return { value: T }
function useMap(initial, discriminator) end

---What `compute` returned. It runs at first, and whenever `dependencies` differs in depth.
---@generic T
---@param compute fun(): T
---@param dependencies? any[]
---@param discriminator? any
---@return T
function useMemo(compute, dependencies, discriminator) end

---True at first, and whenever `dependencies` differs in depth.
---@param dependencies? any[]
---@param discriminator? any
---@return boolean
function useChange(dependencies, discriminator) end

---True at first, and then once `seconds` have passed since the last true.
---@param seconds number
---@param discriminator? any
---@return boolean
function useThrottle(seconds, discriminator) end

---False at first, and then true every `seconds`.
---@param seconds number
---@param discriminator? any
---@return boolean
function useInterval(seconds, discriminator) end

---False until `seconds` have passed, and true from then on.
---@param seconds number
---@param discriminator? any
---@return boolean
function useTimeout(seconds, discriminator) end

---Runs `effect` at first and whenever `dependencies` differs. What it returned runs before that, and at the end.
---@param effect fun(): function?
---@param dependencies? any[]
---@param discriminator? any
function useCleanup(effect, dependencies, discriminator) end

---Iterates over the events delivered since it was last read: `for index, value in useEvent(topic) do`.
---@param topic SubscribedTopic
---@param discriminator? any
---@return fun(): integer?, Json.Value
function useEvent(topic, discriminator) end
