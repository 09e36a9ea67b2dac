"""Common given names that are no English words. Any other name is known by what its bearer does.

The usual pronoun only chooses between players whom the table cannot tell apart.
"""

_NAMES = {
    "he": """
    aaron abe adam ahmed alan amir andre andy arjun ben bert bob bobby brad brian bruce cal carl carlos chet
    craig dan danny dave david derek diego doug earl ed eddie eli eric ethan felix finn fred gabe gary george
    gil glen greg gus hal hank harry henry hugo ian igor ivan jake james jason jeff jerry jim jimmy joe joey
    john jon jorge jose josh juan karl keith ken kevin kyle larry leo liam luis luke marco marcus mario marty
    matt miguel mike nate ned neil nick noah omar oscar otto owen pablo paul pedro pete peter phil raj ralph
    randy ravi ray rex rick ron roy russ ryan scott sean sid simon stan steve stu ted theo tim toby todd tom
    tommy tony troy tyler vic victor vince walt walter wayne wes xavier yuri yusuf zach zeke
    """,
    "she": """
    abby aisha alice amy ana angela anita ann anna anne annie barb bea becky beth betty brenda carla carol
    cathy chloe cindy claire clara cora deb dee denise diana donna elena ella ellen emily emma erin eva fatima
    fiona gail gina gloria gwen hana hannah helen ida irene iris jane janet jen jenny jill joan judy julia
    julie karen kate katie laura lena linda lisa liz lucy maria marie mary maya meg mei mia molly mona nadia
    nancy nina nora olga olivia pam paula pia priya rachel rita rosa ruth sally sara sarah sofia sophie sue
    susan tara tess tina uma vera wanda wendy zara zoe
    """,
    "": """
    alex ali charlie chris dana fran jamie jess jo jules kelly kim lee mel mo quinn sal sam terry val wei
    """,
}
GIVEN_NAMES = {name: pronoun for pronoun, names in _NAMES.items() for name in names.split()}
