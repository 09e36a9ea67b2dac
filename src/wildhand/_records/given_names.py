"""Common given names that are no English words. Any other name is known by what its bearer does.

The usual pronoun only chooses between players whom the table cannot tell apart.
"""

_NAMES = {
    "he": """
    aaron abdul abe abel adam adrian ahmed aidan alan albert alberto alec alejandro alfie alfonso alistair
    allen alvin amir amit amos anders andre andreas andrew andy angelo angus anil anthony anton antonio archie
    arjun arnie arnold arthur arturo ashok austin barney barry bart basil ben benny bernard bernie bert bilal
    billy bjorn blake bob bobby boris brad brandon brendan brent brett brian bruce bruno bryan burt byron cal
    caleb calvin cameron carl carlos cedric cesar chad charles chester chet christopher clarence claude clint
    clive clyde cody colin connor conrad corey craig curt curtis cyrus dale damian damon dan daniel danny
    dante darnell darren darryl dave david declan deepak dennis derek desmond dexter diego dirk dmitri dominic
    donald donnie doug douglas duane duncan dustin dwayne dwight dylan earl ed eddie edgar eduardo edward
    edwin eli elias elijah elliot elmer emeka emil emilio enrique enzo eric erik ernest ernie esteban ethan
    eugene evan ezra fabio farid felipe felix fergus fernando finn floyd francis francisco frankie franklin
    fred freddie fritz gabe gabriel gareth garrett gary gavin geoff george gerald gerry gil gilbert gino
    giovanni glen glenn gordon graham greg gregory gunnar gus gustavo hal hamid hamish hank hans harold harry
    harvey hassan hector henry herbert herman hiro hiroshi homer horace howard howie hugh hugo ian ibrahim
    igor ike imran ira irv irving isaac ismael ivan jacob jake jamal james jared jason jasper javier jed jeff
    jeffrey jeremy jerome jerry jesse jim jimmy joaquin joe joel joey johan john johnny jon jonah jonas
    jonathan jorge jose joseph josh joshua juan julian julio justin karim karl keegan keith ken kenji kenny
    kent kevin khalid kieran kirk klaus kofi kumar kurt kwame kyle larry lars lawrence len lenny leo leon
    leonard leroy lester levi lewis liam lionel lloyd logan lorenzo louie louis luca lucas luigi luis luke
    luther lyle malcolm malik manny manuel marc marcel marco marcus mario martin marty marv marvin mateo matt
    matthew maurice mehmet melvin michael mick mickey miguel mike mikey milo milt milton mitch moe mohammed
    monty morris mort murray mustafa nate nathan neal ned neil nels nelson nestor nicholas nick nico nigel
    nikhil nikolai nils noah nolan norman olaf oliver ollie omar orlando oscar oskar otis otto owen ozzie
    pablo paco paddy paolo patrick paul pedro percy perry pete peter phil philip pierre piotr pradeep quentin
    rafael rafi rahul raj rajesh ralph ramon randy rashid raul ravi ray raymond reggie reuben rex ricardo
    richard richie rick ricky robbie robert roberto rodney rodrigo roger rohan roland rolf ron ronald ronnie
    rory roscoe ross roy ruben rudy rufus rupert russ russell ryan salvador sami samir samuel sanjay santiago
    saul scott seamus sean sebastian sergei sergio seth shane shawn sherman sid silas simon spencer stan
    stanley stefan stephen steve steven stewart stu stuart sunil suresh sven tad takeshi tariq ted teddy
    terrence theo theodore thomas tim tobias toby todd tom tomas tommy tony travis trent trevor tristan troy
    tyler ulrich umar vern vernon vic victor vijay vikram vince vincent vinnie vinny virgil vito vlad vladimir
    wally walt walter warren wayne wendell wes wesley wilbur wilfred william willie winston wyatt xavier yosef
    yousef yuri yusuf zach zack zane zeke
    """,
    "she": """
    abby abigail ada adele agnes aiko aileen aimee aisha alexis alice alicia alison allison alma amanda amara
    amelia amina amy ana ananya andrea angela angie anika anita ann anna anne annette annie antonia anya ariel
    astrid audrey ava barb barbara bea beatrice beatrix beatriz becky belinda bella bernadette bernice bertha
    bess beth betsy betty bev beverly bianca blanche bonnie brenda brianna bridget brittany bronwyn caitlin
    camila camille candace cara carla carmen carol caroline carolyn carrie cassie catherine cathy cecilia
    celeste celia charlotte cheryl chiara chloe christina christine cindy claire clara claudia colette colleen
    connie constance cora courtney cynthia dagny daphne darla darlene deb debbie deborah dee deepa deirdre
    delia della denise diana diane dina dolly dolores donna dora doreen doris dorothy dottie edie edith edna
    eileen elaine eleanor elena elise eliza elizabeth ella ellen ellie elsa elsie emilia emily emma enid erica
    erika erin esme estelle esther ethel eunice eva evelyn evie farah fatima faye felicia fiona flo flora
    florence frances francesca freda freya frida gabby gabriela gail gemma georgia geraldine gert gertie gigi
    gillian gina ginny giulia gladys glenda gloria greta gretchen gwen hana hannah harriet hattie hazel
    heather heidi helen helena helga henrietta hilda hillary ida ilse imani imogen ines inez inga ingrid irene
    iris irma isabel isabella isla jackie jacqueline jane janet janice janine jasmine jeanette jeanne jen
    jenna jennifer jenny jessica jill joan joanna joanne jocelyn jodie josie joyce juanita judith judy julia
    julie juliet kara karen karin karina kate katherine kathleen kathy katie katrina katya kay kayla keiko
    keisha kendra kiki kira kirsten kristen kristin lakshmi lana lara laura lauren layla leah leila lena lila
    lillian linda lindsay lisa liz lizzie lois lola loretta lori lorna lorraine lottie louise lucia lucille
    lucinda lucy luisa lupe lydia lynn mabel madeline madge mae maeve magda maggie mandy mara marcia marcy
    margaret marge margie margo margot maria marian marianne marie marilyn marina marisa marisol marjorie
    marla marlene marsha marta martha mary matilda maud maureen mavis maxine maya meera meg megan mei melanie
    melissa mercedes mia michelle mildred millie mimi mina mindy minnie mira miranda miriam moira molly mona
    monica muriel myra myrtle nadia nadine nancy naomi natalie natasha neha nell nellie nia nicole nikki nina
    noor nora noreen norma odette olga olivia oona paloma pam pamela patricia patsy patty paula pauline peggy
    penelope petra phoebe phyllis pia pilar polly pooja priya prue rachel ramona rebecca regina renata renee
    rhoda rhonda rita roberta rosa rosalind rosemary rosie roxanne roz ruth ruthie sabine sabrina sadie sally
    samantha samira sandra sara sarah selma serena shannon sharon shauna sheila shelly sherry shirley simone
    siobhan sofia sonia sonya sophie stacy stella steph stephanie sue sunita susan susie suzanne sybil sylvia
    tabitha talia tamara tammy tanya tara teresa tess tessa thea thelma theresa tilly tina tracy trish trudy
    ulla uma ursula valerie vanessa vera veronica vicki vicky victoria viv vivian wanda wendy wilma winnie
    ximena yara yasmin yolanda yuki yvette yvonne zara zelda zoe zora
    """,
    "": """
    alex ali avery blair bo casey charlie chen chris cleo dana devon ellis fran jamie jay jess jin jo jordan
    jules jun kai kelly kim kris lee leslie marion mel mo morgan nat quinn remy ren riley robin rowan sal sam
    sasha shay sydney taylor terry toni val wei
    """,
}
GIVEN_NAMES = {name: pronoun for pronoun, names in _NAMES.items() for name in names.split()}
# These are words too, and so make nobody a player.
_WORDS = {
    "he": "ace art bill buck bud chase chip chuck cliff don drew frank grant herb jack mark max miles norm "
    "rich rob rod trey wade will",
    "she": "april dawn dot faith grace holly hope ivy joy june lily may olive pearl penny rose ruby",
}
_PRONOUNS = {name: pronoun for pronoun, names in _WORDS.items() for name in names.split()} | GIVEN_NAMES
NAMES_LIKE_WORDS = frozenset(_PRONOUNS.keys() - GIVEN_NAMES.keys())


def usual_pronoun(name: str) -> str | None:
    return _PRONOUNS.get(name.lower())
