# Writes the Markdown files of FOLDER to OUTPUT, as the C array that server/pages/pages.h declares.
file(GLOB pages RELATIVE ${FOLDER} ${FOLDER}/*.md)
list(REMOVE_ITEM pages README.md)
set(entries "")
foreach(page IN LISTS pages)
    get_filename_component(code ${page} NAME_WE)
    # Reading as text drops the CRs of a Windows checkout. Arrays have no limit on length, as strings do.
    file(READ ${FOLDER}/${page} text)
    string(HEX "${text}" bytes)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND entries "    {\"${code}\", (const char[]){${bytes} 0}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"server/pages/pages.h\"\n\nconst Page PAGES[] = {\n${entries}    {0}};\n")
