package dev.dwp.domain.contract;

import dev.dwp.domain.base.Word;

/** Authority that a contract gives or withholds. It says nothing of what the host can do: that is an ability. */
public enum Grant implements Word {
    GATE_COMMAND_EXEC,
    FS_WRITE_PLAN_SCOPE,
    FS_WRITE_REPO_SCOPE,
    GIT_OPERATIONS,
    NETWORK_ACCESS,
    HOST_ADAPTER_METERING,
    AGENT_DELEGATION,
    CONTEXT_EXPORT,
    MODEL_ROUTING
}
