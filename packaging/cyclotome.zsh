#compdef cyclotome
# zsh completion for cyclotome. The words come from the command's own help, so they are never stale.
local program=${~words[1]} command=$words[2] previous=$words[CURRENT-1]
local -a found
if ((CURRENT == 2)) || [[ $command == help ]]; then
    found=(${(f)"$($program help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\)  */\1:/p')"})
    _describe command found
elif [[ $PREFIX == -* ]]; then
    found=(${(f)"$($program help $command 2>/dev/null | sed -nE 's/^  (-., |    )(--[a-z-]+)( [A-Z]+)? +/\2:/p')"})
    _describe option found
elif [[ $previous == (--scheme|keygen) || ($previous != -* && $command == (list|speed|selftest)) ]]; then
    found=($($program list | awk '$2 ~ /^[0-9]+$/ { print $1 }'))
    _describe scheme found
else
    _files
fi
