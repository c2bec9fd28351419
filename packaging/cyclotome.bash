# bash completion for cyclotome. The words come from the command's own help, so they are never stale.
_cyclotome() {
    local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} words=
    if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        words=$("$program" help | awk '/^Commands:/ { on = 1; next } !NF { on = 0 } on { print $1 }')
    elif [[ $word == -* ]]; then
        words=$("$program" help "$command" 2>/dev/null | sed -n 's/^  \(-.,\|   \) \(--[a-z-]*\).*/\2/p')
    elif [[ $previous == --scheme || $previous == keygen || ($previous != -* && $command =~ ^(list|speed|selftest)$) ]]; then
        words=$("$program" list | awk '$2 ~ /^[0-9]+$/ { print $1 }')
    fi
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _cyclotome cyclotome
