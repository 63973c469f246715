package hunt

import (
	"strings"

	"marquee/games/pixeek/pictures"
)

// pool is the pictures that belong somewhere. None has what its place's backdrop or props show, such as a moon or a box.
type pool []pictures.ID

func named(word string) pictures.ID {
	id, found := pictures.Named(word)
	if !found {
		panic("there is no picture of " + word)
	}
	return id
}

func poolOf(words string) (ids pool) {
	for word := range strings.SplitSeq(words, ",") {
		ids = append(ids, named(strings.TrimSpace(word)))
	}
	return ids
}

var (
	fruit = poolOf(`apple, pear, peach, cherries, strawberry, banana, pineapple, grapes, watermelon, lemon, avocado, blueberries,
		orange, kiwi, coconut, peanut`)
	greens = poolOf(`tomato, aubergine, carrot, broccoli, cucumber, potato, garlic, onion, mushroom, corn, chilli, bell pepper,
		lettuce, cheese, baguette, pumpkin`)
	larder = poolOf(`bread, butter, salt, egg, baby bottle, teapot, jar, cheese, tin can, cookie, chocolate, honey, milk, coffee,
		juice box, wine, champagne, popcorn, alarm clock, radio, scales, candle`)
	dishes = poolOf(`croissant, pretzel, pancakes, waffle, hamburger, french fries, pizza, hot dog, sandwich, taco, spaghetti, sushi,
		doughnut, cupcake, pie, chicken leg, steak, salad, ice cream, cake, cocktail, lobster, teapot`)
	utensils     = poolOf(`spoon, cutlery, knife, fried egg, scissors, key, gloves, garlic, chilli, bacon, thermometer, calendar, bell, pretzel, banana`)
	sill         = poolOf(`cat, cactus, pot plant, sunflower, tulip, rose, rooster, dove, snail, vase, candle, squirrel, chick, owl, ladybird`)
	kitchenFloor = poolOf(`dog, cat, broom, basket, bucket, bin, chair, boot, trainer, teddy bear, football, wool, plunger, rabbit,
		turtle, extinguisher, umbrella, backpack, skateboard, pumpkin, duck`)

	swimmers = poolOf(`fish, shark, dolphin, whale, seal, turtle, shrimp, mermaid, penguin, diving mask, lifebuoy, crocodile, snake,
		frog, flip-flop, lobster, crab, star, seashell`)
	shoal  = poolOf(`fish, shark, dolphin, whale, seal, turtle, shrimp, mermaid, penguin, crab, octopus, seashell, star, snail, anchor, snake`)
	seabed = poolOf(`crab, lobster, seashell, anchor, crown, key, boot, vase, coin, trophy, compass, skull, swords, shield, wheel, bell,
		champagne, teapot, tin can, snail, hourglass, trumpet, money bag, diamond, telescope, padlock, map, bathtub, castle, statue, camera`)

	wares = poolOf(`handbag, top hat, watch, guitar, violin, umbrella, teapot, basket, vase, masks, kite, lollipop, pretzel, bell,
		glasses, high heel, drum, scales, mirror, sunflower, fish, alarm clock`)
	clothes = poolOf(`t-shirt, jeans, dress, scarf, gloves, coat, socks, shorts, cap, karate suit, ribbon, handbag, trainer, boot, teddy bear, flip-flop`)
	street  = poolOf(`dog, cat, goat, pig, sheep, rooster, turkey, duck, llama, camel, horse, cow, bicycle, moped, scooter, trolley,
		tractor, suitcase, mailbox, fountain, accordion, bucket, chair, peacock`)

	fliers = poolOf(`rocket, helicopter, aeroplane, UFO, satellite, planet, Earth, parachute, kite, balloon, owl, dove, eagle, fairy,
		angel, dragon, unicorn, lightning, snowflake, umbrella, broom, butterfly, boomerang, rainbow, Santa Claus, envelope, bee, leaf`)
	rooftop = poolOf(`cat, telescope, rooster, violin, saxophone, trumpet, ladder, flag, tent, radio, pot plant, squirrel, raccoon,
		wizard, robot, nest, torch, bell, candle, teddy bear`)
	traffic = poolOf(`bus, taxi, police car, tractor, ambulance, fire engine, car, lorry, moped, motorcycle, tram, train, scooter, dog, fox, hedgehog`)

	birds  = poolOf(`eagle, dove, butterfly, bee, bat, fly, aeroplane, helicopter, parachute, balloon, kite, feather, owl, boomerang, leaf, ladybird`)
	beasts = poolOf(`monkey, gorilla, tiger, zebra, deer, giraffe, elephant, rhino, hippo, kangaroo, camel, lion, llama, goat, peacock,
		snake, lizard, hedgehog, rabbit, dinosaur, horse, sloth, cactus, palm tree`)
	waders = poolOf(`flamingo, crocodile, hippo, turtle, frog, duck, swan, elephant, canoe, fish, snake, crab, lifebuoy, sailing boat, snail`)
	camp   = poolOf(`tent, camera, compass, map, backpack, boot, fire, drum, telescope, scorpion, grasshopper, caterpillar, ant, nest,
		banana, pineapple, coconut, torch, suitcase, guitar`)

	toys = poolOf(`teddy bear, robot, train, car, rocket, dinosaur, unicorn, dice, puzzle, joystick, gamepad, gift, water pistol, abacus,
		carousel, duck, fire engine, sailing boat, castle, tractor, crown, crayon, palette, magnet, panda, slot machine, pawn`)
	band = poolOf(`saxophone, guitar, trumpet, violin, drum, accordion, microphone, piano, headphones, bell, radio, megaphone,
		television, telephone, camera, alarm clock, disco ball, masks`)
	sports = poolOf(`football, basketball, rugby ball, tennis, ping pong, bowling, hockey, darts, skateboard, roller skate, boxing glove,
		trophy, scooter, bicycle, slide, bow and arrow, toolbox, circus, medal, horse`)
	mobiles = poolOf(`balloon, kite, aeroplane, helicopter, UFO, parachute, planet, star, moon, butterfly, fairy, rainbow, boomerang,
		magic wand, confetti, heart, lollipop, ribbon`)

	winterSky = poolOf(`cable car, helicopter, aeroplane, eagle, owl, dove, parachute, kite, balloon, angel, fairy, star, Santa Claus, bell, umbrella, UFO`)
	wildlife  = poolOf(`deer, fox, rabbit, squirrel, goat, sheep, dog, horse, llama, hedgehog, raccoon, skunk, turkey,
		snowman, cow, tent, tractor, owl`)
	winterKit = poolOf(`scarf, gloves, coat, socks, boot, gift, coffee, fire, axe, log, backpack, candle, teapot, top hat, carrot,
		broom, flag, thermometer, trophy, cookie, snowman`)
	skaters = poolOf(`ice skate, hockey, seal, swan, duck, snowman, fishing rod, fish, goal, whale, lifebuoy, ice cube, bucket, medal, pig`)

	spooks = poolOf(`bat, skull, vampire, wizard, broom, candle, owl, eyes, fairy, masks, magic wand, key, top hat, playing card,
		feather, pumpkin, dragon, envelope, violin, lips`)
	curios = poolOf(`crystal ball, hourglass, skull, candle, test tube, microscope, alarm clock, telephone, radio, trophy, crown, vase,
		teapot, Earth, scales, camera, frog, mushroom, brain, jar, compass, padlock, light bulb, thread`)
	lumber = poolOf(`chair, sofa, bed, mirror, picture, television, teddy bear, cat, mouse, pumpkin, bathtub, ladder, umbrella, drum,
		accordion, shield, swords, carousel, wheel, basket, dress, boot, guitar, robot, snake`)

	// telltale holds the pictures that can be known by their shadows.
	telltale = setOf(poolOf(`pear, cherries, banana, pineapple, grapes, carrot, mushroom, chilli, broccoli, teapot, wine, cutlery, chicken leg,
		ice cream, cocktail, lobster, scissors, key, bell, cat, cactus, tulip, rooster, dove, snail, squirrel, broom, chair, boot, teddy bear,
		rabbit, turtle, umbrella, duck, fish, shark, dolphin, whale, seal, mermaid, snake, crab, anchor, crown, trophy, swords, hourglass,
		trumpet, telescope, top hat, guitar, high heel, scales, t-shirt, jeans, dress, ribbon, camel, horse, bicycle, moped, scooter, tractor,
		rocket, helicopter, aeroplane, satellite, planet, parachute, kite, balloon, eagle, lightning, snowflake, butterfly, boomerang, leaf,
		saxophone, ladder, flag, bat, giraffe, elephant, kangaroo, deer, llama, dinosaur, palm tree, flamingo, swan, sailing boat, scorpion,
		ant, lizard, puzzle, joystick, water pistol, magnet, pawn, headphones, bow and arrow, star, moon, heart, snowman, axe, ice skate,
		microscope, light bulb, candle, bathtub`))
)

// set is some of the pictures.
type set [PictureCount]bool

func setOf(ids pool) (s set) {
	for _, id := range ids {
		s[id] = true
	}
	return s
}

// addWithKin adds a picture, and all that could be taken for it.
func (s *set) addWithKin(id pictures.ID) {
	s[id] = true
	for _, kin := range id.Kin() {
		s[kin] = true
	}
}
