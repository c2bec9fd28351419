# fish completion for cyclotome. The words come from the command's own help, so they are never stale.
function __cyclotome_words
    set -l words (commandline -opc)
    if test (count $words) -eq 1; or test "$words[2]" = help
        $words[1] help | sed -n '/^Commands:/,/^$/p' | string replace -rf '^  (\S+) +' '$1\t'
    else if string match -q -- '-*' (commandline -ct)
        $words[1] help $words[2] 2>/dev/null | string replace -rf '^  (?:-., |    )(--\S+)(?: [A-Z]+)? +' '$1\t'
    else if contains -- $words[-1] --scheme keygen; or contains -- $words[2] list speed selftest
        $words[1] list | string replace -rf '^(\S+) +\d+ .*' '$1'
    end
end
complete -c cyclotome -a '(__cyclotome_words)'
