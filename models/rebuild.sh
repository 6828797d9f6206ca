#!/usr/bin/env bash
# Rebuilds english.model from the folder of sources that README.md, beside this file, describes.
# Needs Debian's wamerican, wbritish, wamerican-large and wbritish-large, and the `vectors` extra.
set -euo pipefail
export LC_ALL=C.UTF-8

text=${1:?usage: rebuild.sh FOLDER}
here=$(dirname "$0")
lists=/usr/share/dict
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Set by judgment of each source's kind, and fitted to no test text: everyday talk counts more,
# and narrow or templated subjects less.
weights=(
    aac=25 tatoeba=3 childrens_stories=2 doctor_dialogues=2 masc=2
    chitchat=1.5 commonvoice=1.5 empathic_essays=1.5 goemotions=1.5
    gum=1 health_info=1 work_guides=1 topicalchat=0.8
    banking77=0.7 casino=0.7 openstax=0.7 persuasion=0.7 selfdialogue=0.7 taskmaster4=0.7
    oanc=0.6 podcasts_life=0.6 star=0.6 usesthis=0.5 podcasts_tech=0.4 sgd=0.3
)
sources=()
for entry in "${weights[@]}"; do
    sources+=("$text/${entry%=*}.txt.xz=${entry#*=}")
done

# The large lists are mostly too rare to add whole, so they only vouch for words seen twice.
xzcat "$text"/*.txt.xz | tr -cs "A-Za-z'\200-\377" '\n' | sort | uniq -d |
    comm -12 - <(sort -u $lists/{american,british}-english-large) >"$scratch/rarer-words"

typing-assistant train "${sources[@]}" --output "$here/english.model" --name "modern English" \
    --word-list $lists/american-english --word-list $lists/british-english \
    --word-list "$scratch/rarer-words" --exclude "$here/typos.txt" --dimensions 96 --prune 3 \
    --semantics cbow --negatives 10 --reach 2 --word-order typing --passes 8 --threads 1
chmod 644 "$here/english.model" # models are private by default
