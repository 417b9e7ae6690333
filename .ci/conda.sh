# conda_folder NAME PACKAGE...: prints the folder of an environment with these packages from conda-forge, made once.
conda_folder() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/hanoi/$1
  if [ ! -e "$folder/complete" ]; then
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "${@:2}" >&2 || return
    touch "$folder/complete"
  fi
  echo "$folder"
}
