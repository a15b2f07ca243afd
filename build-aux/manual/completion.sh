# shellcheck shell=bash
# Bash completion for erakit. The build fills in the table from the program's own.

# Offers those of $2... that start with $1.
_erakit_offer() {
    local word
    for word in "${@:2}"; do
        [[ $word != "$1"* ]] || COMPREPLY+=("$word")
    done
}

# Offers the kinds of record, or with $2 the fields of that kind. $1 is the word so far.
_erakit_records() {
    local -A fields=(
        # @FIELDS@
    )
    local paths path done_part='' last=${1##*,}
    if (($# == 1)); then
        _erakit_offer "$1" "${!fields[@]}"
        return
    fi
    [[ $2 ]] || return 0
    [[ $1 != *,* ]] || done_part=${1%,*},
    read -ra paths <<<"${fields[${2,,}]-}"
    for path in "${paths[@]}"; do
        [[ ${path,,} != "${last,,}"* ]] || COMPREPLY+=("$done_part$path")
    done
    # A value, or another column, follows without a blank.
    compopt -o nospace
}

# Completes what follows the command's name, which ends before word $2. $1 is its row of the table.
_erakit_arguments() {
    local -A kinds=()
    local pairs pair word index kind='' count=0 options_ended='' record_kind=''
    read -ra pairs <<<"$1"
    for pair in "${pairs[@]}"; do
        kinds[${pair%=*}]=${pair#*=}
    done

    # `kind` is that of the value which the last option still waits for.
    for ((index = $2; index < COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        if [[ $kind ]]; then
            # Bash splits --name=value into three words.
            [[ $word == = ]] || kind=
        elif [[ $word == -- ]]; then
            options_ended=yes
        elif [[ $word == -?* && ! $options_ended ]]; then
            [[ ${kinds[$word]:-none} == none ]] || kind=${kinds[$word]}
        else
            [[ ${kinds[$count]} != kind ]] || record_kind=$word
            count=$((count < 3 ? count + 1 : 3))
        fi
    done

    word=${COMP_WORDS[COMP_CWORD]}
    if [[ ! $kind && ! $options_ended && $word == -* ]]; then
        for pair in "${!kinds[@]}"; do
            [[ $pair != --* ]] || _erakit_offer "$word" "$pair"
        done
    elif [[ ${kind:-${kinds[$count]}} == path ]]; then
        # Bash's own completion of files knows how to quote them.
        compopt -o default
    elif [[ ${kind:-${kinds[$count]}} == kind ]]; then
        _erakit_records "$word"
    elif [[ ${kind:-${kinds[$count]}} == field && ${COMP_WORDS[COMP_CWORD - 1]} != = ]]; then
        _erakit_records "$word" "$record_kind"
    fi
}

_erakit() {
    local -A table=(
        # @TABLE@
    )
    local first=1 name word=${COMP_WORDS[COMP_CWORD]}
    COMPREPLY=()
    ((COMP_CWORD == 1)) || [[ ${COMP_WORDS[1]} != help ]] || first=2
    local one=${COMP_WORDS[first]} two=${COMP_WORDS[*]:first:2}

    if ((COMP_CWORD == first)); then
        for name in "${!table[@]}"; do
            _erakit_offer "$word" "${name%% *}"
        done
        ((first == 2)) || _erakit_offer "$word" help --help --version
    elif [[ $one && ${table[$one]-} ]]; then
        ((first == 2)) || _erakit_arguments "${table[$one]}" 2
    elif ((COMP_CWORD == first + 1)); then
        for name in "${!table[@]}"; do
            [[ $name != "$one "* ]] || _erakit_offer "$word" "${name#* }"
        done
    elif [[ ${table[$two]-} ]]; then
        ((first == 2)) || _erakit_arguments "${table[$two]}" 3
    fi
}

complete -F _erakit erakit
